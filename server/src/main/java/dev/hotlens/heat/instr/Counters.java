package dev.hotlens.heat.instr;

import dev.hotlens.binary.Binary;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.Marker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads what any kind of instrumentation record says of its function. */
final class Counters {
  static final Notice OTHER_VERSION = Notice.info("heat.hashMismatch");

  static final Notice MISMATCH_NOTE = Notice.info("function.hashMismatch");

  private Counters() {}

  static Evidence evidenceOf(InstrRecord record) {
    Marker marker = record.marker();
    if (marker != null) {
      return marker == Marker.HOT ? Evidence.MARKED_HOT : Evidence.MARKED_WARM;
    }
    return hasUnderflowed(record.maxCount()) ? Evidence.UNDERFLOWED : Evidence.COUNTED;
  }

  /** No program runs a line 2^63 times. */
  static boolean hasUnderflowed(long count) {
    return count < 0;
  }

  /** 0 if its counters are not counts. */
  static long sumOf(InstrRecord record) {
    return evidenceOf(record) == Evidence.COUNTED
        ? Arrays.stream(record.counters()).reduce(0, Unsigned::saturatingAdd)
        : 0;
  }

  /** By the hash of the target's name, over all the indirect calls of the records. */
  static Map<Long, Long> callTargetsOf(Collection<InstrRecord> records) {
    Map<Long, Long> targets = new LinkedHashMap<>();
    for (InstrRecord record : records) {
      record
          .values()
          .callTargets()
          .forEach(
              site ->
                  site.values()
                      .forEach(
                          value ->
                              targets.merge(
                                  value.value(), value.count(), Unsigned::saturatingAdd)));
    }
    return targets;
  }

  static ProfileInfo describe(InstrProfile profile, List<Binary> binaries, List<Notice> more) {
    return describe(profile, HeatSummary.of(profile, Map.of()), binaries, more);
  }

  static ProfileInfo describe(
      InstrProfile profile, Summary summary, List<Binary> binaries, List<Notice> more) {
    List<Notice> notices = new ArrayList<>(profile.notices());
    notices.addAll(more);

    return new ProfileInfo(
        profile.is(InstrFlag.IR) ? ProfileKind.IR : ProfileKind.FRONTEND,
        Measure.ofCounters(profile.is(InstrFlag.BYTE_COVERAGE)),
        summary,
        HeatSummary.totalOf(profile, summary),
        binaries.stream().map(binary -> binary.file().path()).toList(),
        notices);
  }

  /** A mapped function without a record never ran, unless its record was left out as corrupt. */
  static Evidence evidenceWithoutRecord(InstrProfile profile, long nameHash) {
    return profile.hadCorruptRecord(nameHash) ? Evidence.NONE : Evidence.COUNTED;
  }
}
