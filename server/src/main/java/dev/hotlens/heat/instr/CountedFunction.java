package dev.hotlens.heat.instr;

import dev.hotlens.binary.coverage.MappedFunction;
import dev.hotlens.binary.coverage.Region;
import dev.hotlens.heat.Evidence;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of a coverage mapping, with the profile's counters put into its regions.
 *
 * @param record null if the profile has none of its hash
 * @param regions the body's first; with counts only if {@link #givesLines}
 */
record CountedFunction(
    String linkageName, @Nullable InstrRecord record, Evidence evidence, List<Region> regions) {
  /** Null where llvm-cov passes over the record without a word. */
  static @Nullable CountedFunction of(
      MappedFunction mapped, String linkageName, InstrProfile profile) {
    InstrRecord record = profile.find(mapped.nameHash(), mapped.hash());
    boolean otherHash = record == null && !profile.named(mapped.nameHash()).isEmpty();
    if (mapped.isPlaceholder() && (otherHash || (record != null && record.counter(0) != 0))) {
      return null;
    }
    long[] counters = record == null || record.marker() != null ? null : record.counters();
    if (counters != null && profile.is(InstrFlag.BYTE_COVERAGE)) {
      Arrays.setAll(counters, i -> Math.min(1, counters[i]));
    }
    MappedFunction.Regions regions = mapped.regions(counters);
    Evidence evidence =
        record == null
            ? Counters.evidenceWithoutRecord(profile, mapped.nameHash())
            : Counters.evidenceOf(record);
    return regions.all().isEmpty()
        ? null
        : new CountedFunction(
            linkageName,
            record,
            otherHash || !regions.countersFit() ? Evidence.MISMATCHED : evidence,
            regions.all());
  }

  Region body() {
    return regions.get(0);
  }

  boolean givesLines() {
    return evidence == Evidence.COUNTED || evidence == Evidence.UNDERFLOWED;
  }

  long maxCount() {
    return record == null || evidence != Evidence.COUNTED ? 0 : record.maxCount();
  }

  long weight() {
    return record == null || evidence != Evidence.COUNTED ? 0 : Counters.sumOf(record);
  }
}
