package dev.hotlens.heat.replay;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.heat.Replayer.LineRuns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Works out how often edges were taken from those that are known, given that what enters a node
 * leaves it. An edge that the known ones leave open stays {@link #UNKNOWN}. Each node must have one
 * way in or one way out, and the edge on which runs start must be known.
 */
final class FlowNetwork {
  static final long UNKNOWN = LineRuns.UNKNOWN;

  private final IntArrayList sources = new IntArrayList();
  private final IntArrayList targets = new IntArrayList();
  private final LongArrayList counts = new LongArrayList();
  private final List<IntArrayList> edgesAt = new ArrayList<>();

  /** For each node, its known edges in less its known edges out. */
  private final LongArrayList excess = new LongArrayList();

  private boolean changed;

  int addNode() {
    edgesAt.add(new IntArrayList());
    excess.add(0);
    return edgesAt.size() - 1;
  }

  int addEdge(int source, int target) {
    int edge = counts.size();
    sources.add(source);
    targets.add(target);
    counts.add(UNKNOWN);
    edgesAt.get(source).add(edge);
    edgesAt.get(target).add(edge);
    return edge;
  }

  long count(int edge) {
    return counts.get(edge);
  }

  /** No change if the edge has a count already, or this one is negative. */
  void offer(int edge, long count) {
    if (count(edge) == UNKNOWN && count >= 0) {
      counts.set(edge, count);
      excess.buffer[sources.get(edge)] -= count;
      excess.buffer[targets.get(edge)] += count;
      changed = true;
    }
  }

  void solve() {
    while (changed) {
      changed = false;
      new BridgeSearch().run();
      zeroIdleEdges();
    }
  }

  /** What is left over must go from a node that has too much to one that has too little. */
  private void zeroIdleEdges() {
    BitSet fed = reach(1, sources, targets);
    BitSet drained = reach(-1, targets, sources);
    for (int edge = 0; edge < counts.size(); edge++) {
      if (!fed.get(sources.get(edge)) || !drained.get(targets.get(edge))) {
        offer(edge, 0);
      }
    }
  }

  /** The nodes that unknown edges lead to from those whose excess has this sign. */
  private BitSet reach(int sign, IntArrayList from, IntArrayList to) {
    var seen = new BitSet();
    var pending = new IntArrayList();
    for (int node = 0; node < excess.size(); node++) {
      if (Long.signum(excess.get(node)) == sign) {
        seen.set(node);
        pending.add(node);
      }
    }
    while (!pending.isEmpty()) {
      int node = pending.removeAt(pending.size() - 1);
      for (int edge : edgesAt.get(node).toArray()) {
        if (count(edge) == UNKNOWN && from.get(edge) == node && !seen.get(to.get(edge))) {
          seen.set(to.get(edge));
          pending.add(to.get(edge));
        }
      }
    }
    return seen;
  }

  /** An unknown edge that alone joins two groups of nodes carries the excess of either. */
  private final class BridgeSearch {
    private final int[] order = new int[edgesAt.size()];
    private final int[] lowest = new int[edgesAt.size()];
    private final int[] cameBy = new int[edgesAt.size()];
    private final int[] nextEdge = new int[edgesAt.size()];
    private final long[] excessBelow = excess.toArray();
    private int visited;

    void run() {
      for (int root = 0; root < order.length; root++) {
        if (order[root] == 0) {
          int[] belowBridges = search(root);
          // Otherwise the counts around contradict each other, and prove nothing.
          if (excessBelow[root] == 0) {
            for (int node : belowBridges) {
              int edge = cameBy[node];
              offer(edge, sources.get(edge) == node ? excessBelow[node] : -excessBelow[node]);
            }
          }
        }
      }
    }

    /** Tarjan's search, without recursion. Returns the nodes that it came to over a bridge. */
    private int[] search(int root) {
      var belowBridges = new IntArrayList();
      visit(root, -1);
      int node = root;
      while (node != root || nextEdge[root] < edgesAt.get(root).size()) {
        if (nextEdge[node] < edgesAt.get(node).size()) {
          node = follow(node, edgesAt.get(node).get(nextEdge[node]++));
        } else {
          int parent = otherEnd(cameBy[node], node);
          lowest[parent] = Math.min(lowest[parent], lowest[node]);
          excessBelow[parent] += excessBelow[node];
          if (lowest[node] > order[parent]) {
            belowBridges.add(node);
          }
          node = parent;
        }
      }
      return belowBridges.toArray();
    }

    /** Returns the node at which the search goes on. */
    private int follow(int node, int edge) {
      int other = otherEnd(edge, node);
      if (count(edge) != UNKNOWN || edge == cameBy[node]) {
        return node;
      }
      if (order[other] != 0) {
        lowest[node] = Math.min(lowest[node], order[other]);
        return node;
      }
      visit(other, edge);
      return other;
    }

    private void visit(int node, int edge) {
      order[node] = ++visited;
      lowest[node] = visited;
      cameBy[node] = edge;
    }

    private int otherEnd(int edge, int node) {
      return sources.get(edge) == node ? targets.get(edge) : sources.get(edge);
    }
  }
}
