package dev.hotlens.transform.generate;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Builds a probe-based profile with one record for each out-of-line function. */
final class ProbeProfile {
  private final Program program;
  private final ProbeMap probes;
  private final Map<Context, SampleRecord> records = new HashMap<>();

  ProbeProfile(Program program, ProbeMap probes) {
    this.program = program;
    this.probes = probes;
  }

  /**
   * The copies of a probe add up.
   *
   * @param zeroed the functions whose probes get a 0 if they did not run
   */
  Map<Context, SampleRecord> build(BranchCounts counts, Set<String> zeroed) {
    for (String function : zeroed) {
      for (AddressRange range : program.functions().rangesOf(function)) {
        add(range.start(), range.end(), 0);
      }
    }
    counts.forEachStretch(program.instructions(), this::add);
    counts.branches.forEach(
        (branch, count) -> {
          ProbeMap.Placed call = probes.callAt(branch.from());
          FunctionName callee = call == null ? null : program.functions().entryAt(branch.to());
          if (call != null && callee != null) {
            recordOf(call.instance(), 0).addTarget(call.callSite(), callee, count);
          }
        });
    return records;
  }

  private void add(long start, long end, long count) {
    probes.forEachIn(
        start,
        end,
        probe -> {
          SampleRecord record = recordOf(probe.instance(), count);
          record.addCount(probe.location(), count);
          record.addHead(probe.isEntry() ? count : 0);
        });
  }

  /** Adds to its total, and to those of the instances that it is inlined in. */
  private SampleRecord recordOf(ProbeMap.Instance instance, long total) {
    SampleRecord record =
        instance.caller != null && instance.hasCallSite()
            ? recordOf(instance.caller, total).inlinee(instance.callSite(), instance.name)
            : records.computeIfAbsent(
                Context.of(instance.name), key -> new SampleRecord(instance.name));
    record.setChecksum(instance.checksum);
    record.addTotal(total);
    return record;
  }
}
