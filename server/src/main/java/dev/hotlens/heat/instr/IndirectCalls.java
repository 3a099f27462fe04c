package dev.hotlens.heat.instr;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The only calls that an instrumentation profile records: the targets of indirect ones.
 *
 * @param recordsOf those of a function
 * @param refs names the functions of records, by record name
 */
record IndirectCalls(
    InstrProfile profile,
    Function<FunctionRef, List<InstrRecord>> recordsOf,
    Function<Collection<String>, Map<String, FunctionRef>> refs)
    implements CallGraph {
  private static final String UNKNOWN_TARGET = "(not instrumented)";

  @Override
  public List<Call> callees(FunctionRef function) {
    Map<String, Long> counts = new LinkedHashMap<>();
    Counters.callTargetsOf(recordsOf.apply(function))
        .forEach(
            (target, count) ->
                counts.merge(
                    requireNonNullElse(profile.nameOf(target), UNKNOWN_TARGET),
                    count,
                    Unsigned::saturatingAdd));
    return calls(counts);
  }

  @Override
  public List<Call> callers(FunctionRef function) {
    Set<Long> own =
        recordsOf.apply(function).stream().map(InstrRecord::guid).collect(Collectors.toSet());
    Map<String, Long> counts = new LinkedHashMap<>();
    for (InstrRecord record : profile.records()) {
      if (!record.values().callTargets().isEmpty()) {
        Counters.callTargetsOf(List.of(record))
            .forEach(
                (target, count) -> {
                  if (own.contains(target)) {
                    counts.merge(record.name(), count, Unsigned::saturatingAdd);
                  }
                });
      }
    }
    return calls(counts);
  }

  private List<Call> calls(Map<String, Long> counts) {
    List<Call> calls = new ArrayList<>();
    refs.apply(counts.keySet())
        .forEach(
            (name, ref) ->
                calls.add(
                    new Call(
                        new FunctionRef(
                            ref.name() + " (indirect)", ref.linkageName(), ref.declaration()),
                        null,
                        counts.getOrDefault(name, 0L),
                        false)));
    calls.sort((a, b) -> Long.compareUnsigned(b.count(), a.count()));
    return calls;
  }
}
