package dev.hotlens.heat.sample;

import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.Folds;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Qualifies the functions that the linker has folded into one. A sample profile has their samples
 * under whichever name its generator met, and nothing tells whose they are.
 */
record FoldedRecords(Samples samples) {
  boolean isFolded(Definition definition) {
    return !samples.debug().foldedWith(definition).isEmpty();
  }

  /** Gives the function the largest count of the shared code. Offsets of lines are not shared. */
  FunctionHeat qualify(FunctionHeat heat, Definition definition) {
    List<FunctionCode> group = samples.debug().foldedWith(definition);
    if (group.isEmpty()) {
      return heat;
    }
    OptionalLong shared = largestCount(group);
    if (shared.isEmpty()) {
      return Folds.mark(heat, group, false);
    }
    // Its weight stays its own, so that shares count the code once.
    var self = new FunctionHeat.Cost(Unsigned.max(heat.count(), shared.getAsLong()), heat.weight());
    var counts = FunctionHeat.Counts.withoutTotal(self, heat.maxCount(), heat.calls());
    List<Notice> notes = heat.evidence() == Evidence.COUNTED ? heat.notes() : List.of();
    return Folds.mark(
        new FunctionHeat(heat.source(), Evidence.COUNTED, counts, heat.traits(), notes),
        group,
        true);
  }

  private OptionalLong largestCount(List<FunctionCode> group) {
    Set<FunctionName> names = new HashSet<>();
    for (FunctionCode member : group) {
      for (Definition definition : samples.debug().named(member.function().linkageName())) {
        names.addAll(samples.names().of(definition, neighbour -> false));
      }
    }
    LongStream.Builder counts = LongStream.builder();
    samples.forEachInstanceOf(
        names,
        instance -> {
          if (instance.host() == null) {
            counts.add(instance.record().maxCount());
          }
        });
    return counts.build().reduce(Unsigned::max);
  }
}
