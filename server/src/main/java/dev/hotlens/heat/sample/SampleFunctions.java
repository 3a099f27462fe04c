package dev.hotlens.heat.sample;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up a sample profile by function. */
final class SampleFunctions {
  private SampleFunctions() {}

  static List<FunctionCount> of(Samples samples, boolean inlinedApart, Monitor monitor) {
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
    Map<FunctionName, FunctionRef> refs = samples.names().refsOf(counts.keySet());
    return counts.entrySet().stream()
        .map(each -> new FunctionCount(requireNonNull(refs.get(each.getKey())), each.getValue()))
        .toList();
  }
}
