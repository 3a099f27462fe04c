package dev.hotlens.heat.instr;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.instr.InstrRecord;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Adds up an instrumentation profile by function. */
final class CounterFunctions {
  private CounterFunctions() {}

  /**
   * @param debug corrects a reference that stands on a body's brace to the line of the name
   */
  static List<FunctionCount> of(
      Stream<InstrRecord> records,
      Function<Collection<String>, Map<String, FunctionRef>> refsOfRecordNames,
      Optional<DebugInfos> debug) {
    Map<String, Long> counts = new HashMap<>();
    records.forEach(
        record -> counts.merge(record.name(), Counters.sumOf(record), Unsigned::saturatingAdd));
    counts.values().removeIf(count -> count == 0);
    Map<String, FunctionRef> refs = refsOfRecordNames.apply(counts.keySet());
    return counts.entrySet().stream()
        .map(
            each -> {
              FunctionRef function = requireNonNull(refs.get(each.getKey()));
              return new FunctionCount(
                  debug.flatMap(infos -> described(function, infos)).orElse(function),
                  each.getValue());
            })
        .toList();
  }

  private static Optional<FunctionRef> described(FunctionRef function, DebugInfos debug) {
    Place body = function.declaration();
    if (body == null) {
      return Optional.empty();
    }
    return debug.named(function.linkageName()).stream()
        .filter(
            definition -> DebugInfos.placeOf(definition).file().path().equals(body.file().path()))
        .findFirst()
        .map(DebugInfos::refOf);
  }
}
