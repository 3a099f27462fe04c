package dev.hotlens.profile.sample;

import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects top-level records, encoding each as it comes, so that a large profile never exists as
 * objects. Records with equal keys add up. For one thread.
 */
public final class RecordStore {
  private record Pending(long total, long head, int bodyAt, int bodyEnd, int metadataAt) {}

  private final Map<Context, Pending> pending = new LinkedHashMap<>();
  private final Map<Context, SampleRecord> repeats = new HashMap<>();
  private final List<FunctionName> names = new ArrayList<>();
  private final ObjectIntHashMap<FunctionName> nameIndexes = new ObjectIntHashMap<>();
  private final RecordEncoder encoder = new RecordEncoder(this::nameIndex, RecordBlock.Shape.FULL);
  private final ByteSink bodies = new ByteSink();
  private final ByteSink metadata = new ByteSink();

  /** Takes a copy: later changes to the record have no effect. */
  public void add(Context key, SampleRecord record) {
    if (pending.containsKey(key)) {
      repeats.computeIfAbsent(key, unused -> new SampleRecord(key.leaf())).add(record);
    } else {
      encode(key, record);
    }
  }

  /** The records, in the order in which their keys first came. */
  public List<StoredRecord> finish() {
    if (!repeats.isEmpty()) {
      for (StoredRecord first : stored()) {
        SampleRecord later = repeats.remove(first.key());
        if (later != null) {
          SampleRecord sum = first.decode();
          sum.add(later);
          encode(first.key(), sum);
        }
      }
    }
    return stored();
  }

  private void encode(Context key, SampleRecord record) {
    boolean annotated = hasMetadata(record);
    int metadataAt = annotated ? metadata.size() : StoredRecord.NO_METADATA;
    int bodyAt = bodies.size();
    encoder.body(record, bodies);
    pending.put(key, new Pending(record.total(), record.head(), bodyAt, bodies.size(), metadataAt));
    if (annotated) {
      encoder.metadata(record, metadata);
    }
  }

  private static boolean hasMetadata(SampleRecord record) {
    boolean found = record.checksum() != 0 || record.attributes() != 0;
    for (int i = 0; i < record.inlineeCount() && !found; i++) {
      found = hasMetadata(record.inlinee(i));
    }
    return found;
  }

  private List<StoredRecord> stored() {
    RecordBlock block =
        new RecordBlock(
            names.toArray(FunctionName[]::new),
            bodies.cursor(),
            metadata.cursor(),
            RecordBlock.Shape.FULL);
    List<StoredRecord> records = new ArrayList<>(pending.size());
    pending.forEach(
        (key, at) ->
            records.add(
                new StoredRecord(
                    key,
                    StoredRecord.UNLISTED,
                    at.total,
                    at.head,
                    block,
                    at.bodyAt,
                    at.bodyEnd,
                    at.metadataAt)));
    return records;
  }

  private int nameIndex(FunctionName name) {
    int index = nameIndexes.getOrDefault(name, names.size());
    if (index == names.size()) {
      nameIndexes.put(name, index);
      names.add(name);
    }
    return index;
  }
}
