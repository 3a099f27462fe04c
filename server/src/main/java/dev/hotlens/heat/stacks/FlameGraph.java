package dev.hotlens.heat.stacks;

import dev.hotlens.heat.CallGraph.Node;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds the tree of the frames that are wide enough to draw. The whole tree may not fit in memory,
 * so a first pass adds up each frame's weight by hash. That can only overstate it, and tells the
 * second pass which frames it need not make.
 */
final class FlameGraph {
  private static final int BUCKETS = 1 << 20;

  /** Keeps a weight of 2.9999999 from being cut to 2. */
  private static final double MARGIN = 1e-6;

  private static final class Frame {
    final Map<CountedFunction, Frame> children = new LinkedHashMap<>(2);
    double weight;

    /** The weight of the children that were not made. */
    double small;
  }

  private final StackStore stacks;
  private final FunctionNames names;
  private final double minWeight;
  private final double[] bounds = new double[BUCKETS];
  private final Frame root = new Frame();

  FlameGraph(StackStore stacks, FunctionNames names, double minShare) {
    this.stacks = stacks;
    this.names = names;
    this.minWeight = minShare * stacks.samples() - MARGIN;
  }

  List<Node> roots(Monitor monitor) {
    stacks.forEach(this::estimate, monitor);
    stacks.forEach(this::add, monitor);
    return childrenOf(root);
  }

  private void estimate(Stack stack) {
    long hash = 0;
    for (CountedFunction function : outermostFirst(stack)) {
      hash = function.extendChainHash(hash);
      bounds[(int) hash & (BUCKETS - 1)] += stacks.weigh(stack.samples(), stack.period());
    }
  }

  private void add(Stack stack) {
    long hash = 0;
    Frame frame = root;
    for (CountedFunction function : outermostFirst(stack)) {
      hash = function.extendChainHash(hash);
      if (bounds[(int) hash & (BUCKETS - 1)] < minWeight) {
        frame.small += stacks.weigh(stack.samples(), stack.period());
        return;
      }
      frame = frame.children.computeIfAbsent(function, unused -> new Frame());
      frame.weight += stacks.weigh(stack.samples(), stack.period());
    }
  }

  private static List<CountedFunction> outermostFirst(Stack stack) {
    List<StackFrame> frames = stack.withInlined();
    List<CountedFunction> functions = new ArrayList<>(frames.size());
    for (int i = frames.size() - 1; i >= 0 && functions.size() < Limits.MAX_NESTING; i--) {
      functions.add(frames.get(i).function);
    }
    return functions;
  }

  private List<Node> childrenOf(Frame parent) {
    List<Node> nodes = new ArrayList<>();
    double small = parent.small;
    for (Map.Entry<CountedFunction, Frame> child : parent.children.entrySet()) {
      Frame frame = child.getValue();
      if (frame.weight >= minWeight) {
        long total = (long) (frame.weight + MARGIN);
        nodes.add(new Node(names.refOf(child.getKey()), total, childrenOf(frame)));
      } else {
        small += frame.weight;
      }
    }
    nodes.sort(Comparator.comparingLong(Node::total).reversed());
    if (small + MARGIN >= 1) {
      nodes.add(Node.ofSmall((long) (small + MARGIN)));
    }
    return nodes;
  }
}
