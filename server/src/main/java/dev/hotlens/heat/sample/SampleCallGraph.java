package dev.hotlens.heat.sample;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.NameCounts;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The calls that a sample profile records as call targets, inlined copies and contexts. */
record SampleCallGraph(Samples samples) implements CallGraph {
  private record Edge(FunctionName caller, long site, FunctionName callee, boolean inlined) {}

  @Override
  public List<Call> callers(FunctionRef function) {
    return calls(function, Edge::callee, Edge::caller);
  }

  @Override
  public List<Call> callees(FunctionRef function) {
    return calls(function, Edge::caller, Edge::callee);
  }

  private List<Call> calls(
      FunctionRef function,
      Function<Edge, FunctionName> ownEnd,
      Function<Edge, FunctionName> otherEnd) {
    List<FunctionName> names = namesOf(function);
    Map<Edge, Long> edges = edgesAround(names);
    edges.keySet().removeIf(edge -> !names.contains(ownEnd.apply(edge)));
    Map<FunctionName, FunctionRef> refs =
        samples.refsOf(edges.keySet().stream().map(otherEnd).toList());
    List<Call> calls = new ArrayList<>();
    edges.forEach(
        (edge, count) ->
            calls.add(
                new Call(
                    requireNonNull(refs.get(otherEnd.apply(edge))),
                    samples.placeOf(edge.caller(), edge.site()),
                    count,
                    edge.inlined())));
    calls.removeIf(call -> call.count() == 0);
    calls.sort((a, b) -> Long.compareUnsigned(b.count(), a.count()));
    return calls;
  }

  private Map<Edge, Long> edgesAround(List<FunctionName> names) {
    Map<Edge, Long> edges = new LinkedHashMap<>();
    Map<Edge, Long> fromContexts = new LinkedHashMap<>();
    Instance.forEach(
        samples.index().mentioning(names),
        instance -> {
          SampleRecord record = instance.record();
          for (int i = 0; i < record.bodySize(); i++) {
            NameCounts targets = record.targets(i);
            for (NameCounts.Entry target :
                targets == null ? List.<NameCounts.Entry>of() : targets.byName()) {
              edges.merge(
                  new Edge(record.name(), record.location(i), target.name(), false),
                  target.count(),
                  Unsigned::saturatingAdd);
            }
          }
          for (int i = 0; i < record.inlineeCount(); i++) {
            edges.merge(
                new Edge(record.name(), record.site(i), record.inlinee(i).name(), true),
                record.inlinee(i).entryEstimate(),
                Unsigned::saturatingAdd);
          }
          int caller = instance.key().size() - 2;
          if (instance.host() == null && caller >= 0) {
            boolean inlined = (record.attributes() & SampleRecord.WAS_INLINED) != 0;
            fromContexts.merge(
                new Edge(
                    instance.key().name(caller),
                    instance.key().site(caller),
                    record.name(),
                    inlined),
                record.entryEstimate(true),
                Unsigned::saturatingAdd);
          }
        });
    // A context and its caller's call target tell of the same calls.
    fromContexts.forEach(edges::putIfAbsent);
    return edges;
  }

  @Override
  public List<Context> contexts(FunctionRef function) {
    Map<List<Instance.Caller>, Long> counts = new LinkedHashMap<>();
    samples.forEachInstanceOf(
        namesOf(function),
        instance ->
            counts.merge(
                instance.callers(), instance.record().maxCount(), Unsigned::saturatingAdd));
    counts.values().removeIf(count -> count == 0);
    Map<FunctionName, FunctionRef> refs =
        samples.refsOf(
            counts.keySet().stream().flatMap(List::stream).map(Instance.Caller::name).toList());
    List<Context> contexts = new ArrayList<>();
    counts.forEach(
        (callers, count) ->
            contexts.add(
                new Context(
                    idOf(callers),
                    callers.stream().map(caller -> refs.get(caller.name())).toList(),
                    count)));
    contexts.sort((a, b) -> Long.compareUnsigned(b.count(), a.count()));
    return contexts.size() == 1 && contexts.get(0).callers().isEmpty() ? List.of() : contexts;
  }

  private static String idOf(List<Instance.Caller> callers) {
    return callers.stream()
        .map(caller -> caller.name() + ":" + Location.text(caller.site()))
        .collect(Collectors.joining(" @ "));
  }

  @Override
  public LineCounts linesIn(FunctionRef function, String contextId) {
    var lines = new LineCounts.Builder();
    int declared = function.declaration() == null ? 0 : function.declaration().line();
    samples.forEachInstanceOf(
        namesOf(function),
        instance -> {
          if (idOf(instance.callers()).equals(contextId)
              && !samples.rule().isMismatched(instance.record())) {
            samples
                .rule()
                .forEachLine(
                    instance.record(),
                    declared,
                    (line, count, approximate) -> {
                      lines.add(line, count);
                      if (approximate) {
                        lines.mark(line, LineCounts.Mark.APPROXIMATE);
                      }
                    });
          }
        });
    return lines.build();
  }

  @Override
  public List<Node> roots(double minShare, Monitor monitor) {
    var top = new Branch();
    Instance.forEach(
        samples.profile().records(),
        instance -> {
          monitor.checkCancelled();
          long own = instance.ownCounts();
          Branch branch = top.adding(own);
          for (Instance.Caller caller : instance.callers()) {
            branch = branch.child(caller.name()).adding(own);
          }
          var unused = branch.child(instance.name()).adding(own);
        });
    Set<FunctionName> kept = new HashSet<>();
    top.prune(Math.max(1, Unsigned.toDouble(top.total) * minShare), kept);
    return top.nodes(samples.refsOf(kept));
  }

  private List<FunctionName> namesOf(FunctionRef function) {
    DebugInfos debug = samples.debug();
    return debug.named(function.linkageName()).stream()
        .flatMap(
            definition ->
                samples.names().of(definition, name -> !debug.named(name).isEmpty()).stream())
        .distinct()
        .toList();
  }

  /** A frame of the flame graph while it is being summed. */
  private static final class Branch {
    private final Map<FunctionName, Branch> children = new HashMap<>(2);
    private long total;
    private long small;

    Branch child(FunctionName name) {
      return children.computeIfAbsent(name, key -> new Branch());
    }

    Branch adding(long count) {
      total = Unsigned.saturatingAdd(total, count);
      return this;
    }

    void prune(double least, Set<FunctionName> kept) {
      Predicate<Branch> isSmall = child -> Unsigned.toDouble(child.total) < least;
      small = children.values().stream().filter(isSmall).mapToLong(child -> child.total).sum();
      children.values().removeIf(isSmall);
      kept.addAll(children.keySet());
      children.values().forEach(child -> child.prune(least, kept));
    }

    List<Node> nodes(Map<FunctionName, FunctionRef> refs) {
      List<Node> nodes = new ArrayList<>();
      children.forEach(
          (name, child) ->
              nodes.add(new Node(requireNonNull(refs.get(name)), child.total, child.nodes(refs))));
      nodes.sort((a, b) -> Long.compareUnsigned(b.total(), a.total()));
      if (small != 0) {
        nodes.add(Node.ofSmall(small));
      }
      return nodes;
    }
  }
}
