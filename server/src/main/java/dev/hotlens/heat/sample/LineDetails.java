package dev.hotlens.heat.sample;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import dev.hotlens.heat.Breakdown;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.NameCounts;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What makes up a line's count, for the hover. */
record LineDetails(Samples samples, List<Owner> owners) {
  /** A function of the file, with the lines on which it has counts. */
  record Owner(int declared, List<FunctionName> names, IntArrayList lines) {}

  List<Breakdown> of(int line) {
    var found = new Found(line);
    for (Owner owner : owners) {
      if (owner.lines().contains(line)) {
        samples.forEachInstanceOf(owner.names(), instance -> found.add(instance, owner.declared()));
      }
    }
    List<Breakdown.Row> blocks = new ArrayList<>();
    found.blocks.forEach(
        (block, count) ->
            blocks.add(
                new Breakdown.Row(
                    (samples.rule().usesProbes() ? "probe " : "discriminator ") + block,
                    count,
                    null)));
    return List.of(
        new Breakdown("Blocks of this line", blocks.size() > 1 ? blocks : List.of()),
        new Breakdown("Call targets", rows(found.targets)),
        new Breakdown("Inlined callees, with their totals", rows(found.inlinees)),
        new Breakdown("Inlined into", hostRows(found.hosts)));
  }

  private List<Breakdown.Row> rows(Map<FunctionName, Long> counts) {
    List<Breakdown.Row> rows = new ArrayList<>();
    samples
        .refsOf(counts.keySet())
        .forEach(
            (name, ref) ->
                rows.add(
                    new Breakdown.Row(
                        ref.name(), counts.getOrDefault(name, 0L), ref.declaration())));
    return Breakdown.hottestFirst(rows);
  }

  private List<Breakdown.Row> hostRows(Map<Instance.Caller, Long> counts) {
    Map<FunctionName, FunctionRef> refs =
        samples.refsOf(counts.keySet().stream().map(Instance.Caller::name).toList());
    List<Breakdown.Row> rows = new ArrayList<>();
    counts.forEach(
        (host, count) ->
            rows.add(
                new Breakdown.Row(
                    requireNonNull(refs.get(host.name())).name(),
                    count,
                    samples.placeOf(host.name(), host.site()))));
    return Breakdown.hottestFirst(rows);
  }

  private final class Found {
    final Map<Long, Long> blocks = new TreeMap<>();
    final Map<FunctionName, Long> targets = new HashMap<>();
    final Map<FunctionName, Long> inlinees = new HashMap<>();
    final Map<Instance.Caller, Long> hosts = new HashMap<>();
    private final int line;

    Found(int line) {
      this.line = line;
    }

    void add(Instance instance, int declared) {
      SampleRecord record = instance.record();
      LineRule rule = samples.rule();
      if (rule.isMismatched(record)) {
        return;
      }
      for (int i = 0; i < record.bodySize(); i++) {
        long location = record.location(i);
        if (rule.lineOf(record.name(), declared, location) == line) {
          blocks.merge(
              rule.usesProbes() ? Location.offset(location) : Location.discriminator(location),
              record.count(i),
              Unsigned::saturatingAdd);
          NameCounts called = record.targets(i);
          if (called != null) {
            called
                .byName()
                .forEach(
                    target ->
                        targets.merge(target.name(), target.count(), Unsigned::saturatingAdd));
          }
        }
      }
      for (int i = 0; i < record.inlineeCount(); i++) {
        if (rule.lineOf(record.name(), declared, record.site(i)) == line) {
          inlinees.merge(
              record.inlinee(i).name(), record.inlinee(i).total(), Unsigned::saturatingAdd);
        }
      }
      Instance host = instance.host();
      if (host != null) {
        rule.forEachLine(
            record,
            declared,
            (at, count, approximate) -> {
              if (at == line) {
                hosts.merge(
                    new Instance.Caller(host.name(), instance.site()),
                    count,
                    Unsigned::saturatingAdd);
              }
            });
      }
    }
  }
}
