package dev.hotlens.transform.generate;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The calls that a profile's contexts show, and the order in which LLVM visits the functions. */
final class CallGraph {
  private static final int UNSEEN = 0;
  private static final int DONE = Integer.MAX_VALUE;

  private static final class Vertex {
    final FunctionName name;
    final SortedMap<FunctionName, Edge> calls = new TreeMap<>();
    int number = UNSEEN;

    Vertex(FunctionName name) {
      this.name = name;
    }
  }

  private record Edge(Vertex caller, Vertex callee, long weight) {
    Edge plus(Edge other) {
      return new Edge(caller, callee, Unsigned.saturatingAdd(weight, other.weight));
    }
  }

  /** A function on the path of the depth-first search. */
  private static final class Visit {
    final Vertex vertex;
    final Iterator<Edge> calls;
    int lowest;

    Visit(Vertex vertex) {
      this.vertex = vertex;
      calls = vertex.calls.values().iterator();
      lowest = vertex.number;
    }
  }

  private final SortedMap<FunctionName, Vertex> vertices = new TreeMap<>();
  private final Deque<Visit> path = new ArrayDeque<>();
  private final Deque<Vertex> open = new ArrayDeque<>();
  private int visited;

  private CallGraph(List<ContextTrie.Node> contexts, long cold) {
    for (ContextTrie.Node context : contexts) {
      Vertex callee = vertices.computeIfAbsent(context.name, Vertex::new);
      ContextTrie.Node above = context.caller();
      if (above != null) {
        Vertex caller = vertices.computeIfAbsent(above.name, Vertex::new);
        caller.calls.merge(callee.name, new Edge(caller, callee, context.callCount()), Edge::plus);
      }
    }
    if (cold != 0) {
      for (Vertex vertex : vertices.values()) {
        vertex.calls.values().removeIf(call -> !Unsigned.less(cold, call.weight));
      }
    }
  }

  /**
   * Callers before their callees.
   *
   * @param cold calls that are no more frequent than this do not count, so that chance plays no
   *     part
   * @param sortCycles within a cycle, let the hottest calls decide
   */
  static List<FunctionName> topDown(
      List<ContextTrie.Node> contexts, long cold, boolean sortCycles) {
    List<List<Vertex>> components = new CallGraph(contexts, cold).componentsBottomUp();
    Collections.reverse(components);
    List<FunctionName> order = new ArrayList<>();
    for (List<Vertex> component : components) {
      if (sortCycles && component.size() > 1) {
        component = byHottestCalls(component);
      } else {
        Collections.reverse(component);
      }
      component.forEach(vertex -> order.add(vertex.name));
    }
    return order;
  }

  /** Tarjan's strongly connected components, without recursion. */
  private List<List<Vertex>> componentsBottomUp() {
    List<List<Vertex>> components = new ArrayList<>();
    for (Vertex start : vertices.values()) {
      if (start.number == UNSEEN) {
        enter(start);
      }
      while (!path.isEmpty()) {
        Visit visit = path.getFirst();
        if (!visit.calls.hasNext()) {
          leave(components);
          continue;
        }
        Vertex callee = visit.calls.next().callee;
        if (callee.number == UNSEEN) {
          enter(callee);
        } else {
          visit.lowest = Math.min(visit.lowest, callee.number);
        }
      }
    }
    return components;
  }

  private void enter(Vertex vertex) {
    vertex.number = ++visited;
    open.push(vertex);
    path.push(new Visit(vertex));
  }

  private void leave(List<List<Vertex>> components) {
    Visit visit = path.pop();
    if (!path.isEmpty()) {
      path.getFirst().lowest = Math.min(path.getFirst().lowest, visit.lowest);
    }
    if (visit.lowest == visit.vertex.number) {
      List<Vertex> component = new ArrayList<>();
      while (visit.vertex.number != DONE) {
        open.getFirst().number = DONE;
        component.add(open.pop());
      }
      components.add(component);
    }
  }

  /** A topological order of the heaviest tree of calls that spans the cycle. */
  private static List<Vertex> byHottestCalls(List<Vertex> cycle) {
    Set<Vertex> members = new HashSet<>(cycle);
    List<Edge> hottestFirst =
        cycle.stream()
            .flatMap(vertex -> vertex.calls.values().stream())
            .filter(call -> members.contains(call.callee))
            .sorted((one, other) -> Long.compareUnsigned(other.weight, one.weight))
            .toList();
    Set<Edge> tree = spanningTree(hottestFirst);
    Map<Vertex, Integer> callers = new HashMap<>();
    tree.forEach(call -> callers.merge(call.callee, 1, Integer::sum));
    Set<Vertex> roots = new LinkedHashSet<>();
    hottestFirst.stream()
        .map(Edge::caller)
        .filter(vertex -> !callers.containsKey(vertex))
        .forEach(roots::add);
    List<Vertex> order = new ArrayList<>(roots);
    for (int next = 0; next < order.size(); next++) {
      for (Edge call : order.get(next).calls.values()) {
        if (tree.contains(call) && callers.merge(call.callee, -1, Integer::sum) == 0) {
          order.add(call.callee);
        }
      }
    }
    return order;
  }

  /** Kruskal's algorithm. */
  private static Set<Edge> spanningTree(List<Edge> hottestFirst) {
    Map<Vertex, List<Vertex>> groups = new HashMap<>();
    Set<Edge> tree = new HashSet<>();
    for (Edge call : hottestFirst) {
      List<Vertex> one = groups.computeIfAbsent(call.caller, CallGraph::alone);
      List<Vertex> other = groups.computeIfAbsent(call.callee, CallGraph::alone);
      if (!one.get(0).equals(other.get(0))) {
        tree.add(call);
        List<Vertex> larger = one.size() < other.size() ? other : one;
        List<Vertex> smaller = one.size() < other.size() ? one : other;
        larger.addAll(smaller);
        smaller.forEach(vertex -> groups.put(vertex, larger));
      }
    }
    return tree;
  }

  private static List<Vertex> alone(Vertex vertex) {
    return new ArrayList<>(List.of(vertex));
  }
}
