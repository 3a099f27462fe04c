package dev.hotlens.heat.sample;

import dev.hotlens.heat.FunctionCount;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up a sample profile by function. */
final class SampleFunctions {
  private SampleFunctions() {}

  static List<FunctionCount> of(Samples samples, boolean inlinedApart, Monitor monitor) {
    FunctionSums.Table whole = samples.sums().wholeIfKnown();
    var counts =
        new Lazy<>(
            () ->
                whole == null || inlinedApart
                    ? count(samples, inlinedApart, monitor)
                    : whole.bySymbol());
    Parallel.all(monitor, counts, () -> samples.debug().allFiles(monitor));
    List<FunctionCount> functions = new ArrayList<>(counts.get().size());
    counts
        .get()
        .forEach(
            (name, count) -> functions.add(new FunctionCount(samples.names().refOf(name), count)));
    return functions;
  }

  private static Map<FunctionName, Long> count(
      Samples samples, boolean inlinedApart, Monitor monitor) {
    Map<FunctionName, Long> counts = new HashMap<>();
    Instance.forEach(
        samples.profile().records(),
        instance -> {
          monitor.checkCancelled();
          Instance owner = instance;
          while (!inlinedApart && owner.host() != null) {
            owner = owner.host();
          }
          counts.merge(owner.name(), instance.ownCounts(), Unsigned::saturatingAdd);
        });
    return counts;
  }
}
