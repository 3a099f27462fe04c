package dev.hotlens.transform.generate;

import dev.hotlens.binary.code.Flow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Finds the frames that tail calls removed from a stack. Where a call leads to another function
 * than the next frame's, and just one chain of sampled tail calls connects the two, that chain is
 * it.
 */
final class TailCalls {
  /** How many chains there are, counted up to 2, and the jumps of the only one. */
  private record Chains(int count, List<Long> jumps) {
    static final Chains NONE = new Chains(0, List.of());
    static final Chains ARRIVED = new Chains(1, List.of());

    Chains or(Chains other) {
      return count == 0 ? other : other.count == 0 ? this : new Chains(2, List.of());
    }

    Chains after(long jump) {
      if (count != 1) {
        return this;
      }
      List<Long> longer = new ArrayList<>(List.of(jump));
      longer.addAll(jumps);
      return new Chains(1, longer);
    }
  }

  private record Route(String from, String to) {}

  private final Functions functions;
  private final int maxDepth;
  private final Map<Long, Set<String>> callees = new HashMap<>();

  /** By function: its tail calls, each with the functions that it went to. */
  private final Map<String, Map<Long, Set<String>>> jumps = new HashMap<>();

  private final Map<Route, Chains> known = new HashMap<>();
  private final Set<String> visiting = new HashSet<>();

  TailCalls(Program program, Collection<BranchCounts> sampled, int maxDepth) {
    functions = program.functions();
    this.maxDepth = Math.min(maxDepth, ContextLimits.MAX_FRAMES);
    Set<BranchCounts.Pair> branches = new HashSet<>();
    sampled.forEach(counts -> branches.addAll(counts.branches.keySet()));
    for (BranchCounts.Pair branch : branches) {
      String from = functions.nameAt(branch.from());
      String to = functions.nameAt(branch.to());
      Flow flow = program.instructions().flowAt(branch.from());
      if (from == null || to == null) {
        continue;
      }
      if (flow == Flow.CALL) {
        callees.computeIfAbsent(branch.from(), call -> new TreeSet<>()).add(to);
      } else if (flow == Flow.JUMP && !from.equals(to)) {
        jumps
            .computeIfAbsent(from, function -> new TreeMap<>())
            .computeIfAbsent(branch.from(), jump -> new TreeSet<>())
            .add(to);
      }
    }
  }

  /**
   * The calls in progress, outermost first, with the tail calls between them and before the leaf.
   */
  List<Long> complete(List<Long> calls, long leaf) {
    List<Long> all = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      all.add(calls.get(i));
      Set<String> called = callees.getOrDefault(calls.get(i), Set.of());
      String next = functions.nameAt(i + 1 < calls.size() ? calls.get(i + 1) : leaf);
      if (next != null && !called.contains(next)) {
        all.addAll(chains(called, next).jumps);
      }
    }
    return all;
  }

  private Chains chains(Set<String> starts, String to) {
    Chains found = Chains.NONE;
    for (String start : starts) {
      found = found.count > 1 ? found : found.or(chains(start, to));
    }
    return found;
  }

  private Chains chains(String from, String to) {
    if (from.equals(to)) {
      return Chains.ARRIVED;
    } else if (visiting.contains(from)) {
      return Chains.NONE;
    }
    var route = new Route(from, to);
    Chains found = known.get(route);
    if (found != null || visiting.size() == maxDepth) {
      return found == null ? Chains.NONE : found;
    }
    found = Chains.NONE;
    visiting.add(from);
    for (Map.Entry<Long, Set<String>> jump : jumps.getOrDefault(from, Map.of()).entrySet()) {
      found = found.count > 1 ? found : found.or(chains(jump.getValue(), to).after(jump.getKey()));
    }
    visiting.remove(from);
    known.put(route, found);
    return found;
  }
}
