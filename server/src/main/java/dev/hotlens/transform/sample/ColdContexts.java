package dev.hotlens.transform.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.RecordStore;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What becomes of the records whose total is below the cold threshold.
 *
 * @param trim drop them; after {@code merge}, only those that are still cold
 * @param merge shorten their contexts, and add up those that are then equal
 * @param frames how many innermost frames a shortened context keeps; at least 1
 */
public record ColdContexts(boolean trim, boolean merge, int frames) {
  public static final ColdContexts KEEP = new ColdContexts(false, false, 1);

  /** With the threshold that the profile's own counts give. */
  public SampleProfile apply(SampleProfile profile) {
    return trim || merge ? apply(profile, profile.computeSummary().coldThreshold()) : profile;
  }

  public SampleProfile apply(SampleProfile profile, long threshold) {
    List<StoredRecord> kept = new ArrayList<>();
    Map<Context, SampleRecord> merged = new LinkedHashMap<>();
    for (StoredRecord record : profile.records()) {
      if (!(trim || merge) || !Unsigned.less(record.total(), threshold)) {
        kept.add(record);
      } else if (merge) {
        Context key = record.key();
        Context shortened = key.frames(Math.max(key.size() - frames, 0), key.size());
        SampleRecord sum = merged.computeIfAbsent(shortened, k -> new SampleRecord(k.leaf()));
        sum.add(record.decode());
        // They told what was inlined in a context that is now gone.
        sum.setAttributes(0);
      }
    }
    return profile.withRecords(join(kept, merged, threshold));
  }

  private List<StoredRecord> join(
      List<StoredRecord> kept, Map<Context, SampleRecord> merged, long threshold) {
    List<StoredRecord> records = new ArrayList<>();
    RecordStore changed = new RecordStore();
    for (StoredRecord record : kept) {
      SampleRecord cold = merged.remove(record.key());
      if (cold == null) {
        records.add(record);
      } else {
        SampleRecord sum = record.decode();
        sum.add(cold);
        changed.add(record.key(), sum);
      }
    }
    merged.forEach(
        (key, record) -> {
          if (!trim || !Unsigned.less(record.total(), threshold)) {
            changed.add(key, record);
          }
        });
    records.addAll(changed.finish());
    return records;
  }
}
