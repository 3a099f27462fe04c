package dev.hotlens.heat.instr;

import dev.hotlens.heat.Evidence;
import dev.hotlens.io.Lazy;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** The executions that a profile has for a function's name, whichever version of it was counted. */
final class RecordSums {
  private final Lazy<Map<String, List<InstrRecord>>> byLinkageName;

  RecordSums(InstrProfile profile) {
    byLinkageName =
        new Lazy<>(
            () ->
                profile.records().stream()
                    .collect(
                        Collectors.groupingBy(
                            record -> InstrName.of(record.name()).linkageName())));
  }

  /** Empty unless just one record has the name, and its counters are counts. */
  OptionalLong of(String linkageName) {
    List<InstrRecord> records = byLinkageName.get().getOrDefault(linkageName, List.of());
    return records.size() == 1 && Counters.evidenceOf(records.get(0)) == Evidence.COUNTED
        ? OptionalLong.of(Counters.sumOf(records.get(0)))
        : OptionalLong.empty();
  }
}
