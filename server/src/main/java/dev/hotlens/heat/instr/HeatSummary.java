package dev.hotlens.heat.instr;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import dev.hotlens.binary.coverage.MappedFunction;
import dev.hotlens.binary.coverage.Region;
import dev.hotlens.heat.Evidence;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses the summary from which an instrumentation profile's thresholds come. */
final class HeatSummary {
  private HeatSummary() {}

  /**
   * The one that the compiler would read, if any does.
   *
   * @param mapped the functions of the coverage mappings, by the hash of their name
   */
  static Summary of(InstrProfile profile, Map<Long, List<MappedFunction>> mapped) {
    if (!profile.is(InstrFlag.IR) && profile.records().stream().anyMatch(HeatSummary::isOfRust)) {
      return ofRustCoverage(profile, mapped);
    }
    boolean secondRound =
        profile.is(InstrFlag.CONTEXT_SENSITIVE) && profile.summary().numFunctions() == 0;
    Summary stored = secondRound ? profile.contextSensitiveSummary() : profile.summary();
    if (!Counters.hasUnderflowed(stored.maxCount())) {
      return stored;
    }
    // Beside a counter that has wrapped, everything would be cold.
    return InstrProfile.summarize(
        counted(profile)
            .filter(record -> record.hasContextSensitiveHash() == secondRound)
            .toList());
  }

  /** What shares are taken of. A front-end summary may lack records, or have derived counts. */
  static long totalOf(InstrProfile profile, Summary summary) {
    return profile.is(InstrFlag.IR)
        ? summary.totalCount()
        : profile.records().stream().mapToLong(Counters::sumOf).reduce(0, Unsigned::saturatingAdd);
  }

  private static boolean isOfRust(InstrRecord record) {
    return FunctionRecords.isRustName(InstrName.of(record.name()).linkageName());
  }

  private static Stream<InstrRecord> counted(InstrProfile profile) {
    return profile.records().stream()
        .filter(record -> Counters.evidenceOf(record) == Evidence.COUNTED);
  }

  /**
   * LLVM's summary lacks the records whose hash has bit 60, which are half of rustc's. And rustc
   * keeps few counters: a loop's body is its head less its exits, and so would be just too cool.
   */
  private static Summary ofRustCoverage(
      InstrProfile profile, Map<Long, List<MappedFunction>> mapped) {
    return InstrProfile.summarize(
        counted(profile)
            .map(record -> withDerivedCounts(record, mapped.getOrDefault(record.guid(), List.of())))
            .toList());
  }

  /** Adds each count that a region has and no counter does. */
  private static InstrRecord withDerivedCounts(InstrRecord record, List<MappedFunction> namesakes) {
    if (record.size() == 1 || record.maxCount() == 0) {
      return record;
    }
    LongArrayList counts = LongArrayList.from(record.counters());
    var known = new LongHashSet(counts);
    namesakes.stream()
        .filter(function -> function.hash() == record.hash())
        .limit(1)
        .flatMap(function -> function.regions(record.counters()).all().stream())
        .mapToLong(Region::count)
        .filter(count -> count > 0 && known.add(count))
        .forEach(counts::add);
    return record.withCounters(counts.toArray());
  }
}
