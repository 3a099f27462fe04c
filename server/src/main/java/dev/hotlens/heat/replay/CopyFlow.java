package dev.hotlens.heat.replay;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.replay.IrFunction.Block;
import dev.hotlens.heat.replay.IrFunction.Kind;
import dev.hotlens.heat.replay.WrittenFunction.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The written flow graph of one copy in a network, with those of its inlined calls spliced in. */
final class CopyFlow {
  /**
   * Nodes at which control leaves a copy.
   *
   * @param stopping for code that never comes back
   */
  private record Exits(int returning, int unwinding, int stopping) {}

  final FunctionCopy copy;
  private final FlowNetwork network;
  private final Map<String, Integer> starts = new HashMap<>();
  private final Map<Block, Integer> blockEdges = new HashMap<>();
  private final Map<Block, Map<String, Integer>> branchEdges = new HashMap<>();

  private CopyFlow(FunctionCopy copy, FlowNetwork network) {
    this.copy = copy;
    this.network = network;
  }

  /** The flows of a copy that is entered so often, and of all that were inlined into it. */
  static List<CopyFlow> of(FunctionCopy root, long calls, FlowNetwork network) {
    List<CopyFlow> all = new ArrayList<>();
    int end = network.addNode();
    int start = new CopyFlow(root, network).build(new Exits(end, end, end), all);
    network.offer(network.addEdge(end, start), calls);
    return all;
  }

  /** Returns the node at which the copy is entered. */
  private int build(Exits exits, List<CopyFlow> all) {
    all.add(this);
    copy.function.blocks().forEach(block -> starts.put(block.label, network.addNode()));
    copy.function.blocks().forEach(block -> connect(block, addBody(block, exits, all), exits));
    return startOf(copy.function.blocks().iterator().next().label, exits);
  }

  /** Returns the node at the block's end. */
  private int addBody(Block block, Exits exits, List<CopyFlow> all) {
    int end = network.addNode();
    blockEdges.put(block, network.addEdge(startOf(block.label, exits), end));
    for (Site call : copy.function.callsIn(block)) {
      FunctionCopy callee = copy.inlined.get(call);
      Long unwinds = copy.unwinds.get(call);
      boolean catches =
          block.endsInInvoke
              && call.index() == block.instructions.size() - 1
              && !block.successors.isEmpty();
      if (unwinds != null && !catches) {
        // The handler is that of a function which this one was inlined into.
        network.offer(network.addEdge(end, exits.unwinding()), unwinds);
      } else if (callee != null) {
        int unwinding =
            catches
                ? startOf(block.successors.get(block.successors.size() - 1), exits)
                : exits.unwinding();
        var inner = new Exits(network.addNode(), unwinding, exits.stopping());
        network.addEdge(end, new CopyFlow(callee, network).build(inner, all));
        end = network.addNode();
        network.addEdge(inner.returning(), end);
      }
    }
    return end;
  }

  private void connect(Block block, int end, Exits exits) {
    Map<String, Integer> edges = new HashMap<>();
    for (String label : block.successors) {
      edges.computeIfAbsent(label, key -> network.addEdge(end, startOf(label, exits)));
    }
    branchEdges.put(block, edges);
    if (block.endsInInvoke && edges.size() == 2) {
      // What an inlined callee throws takes its own way to the handler.
      long unwinds =
          copy.function.callsIn(block).stream()
              .filter(call -> call.index() == block.instructions.size() - 1)
              .mapToLong(call -> copy.unwinds.getOrDefault(call, 0L))
              .sum();
      offer(block, block.successors.get(1), unwinds);
    }
    if (edges.isEmpty()) {
      network.addEdge(
          end,
          block.ending() == Kind.RETURN
              ? exits.returning()
              : block.ending() == Kind.RESUME ? exits.unwinding() : exits.stopping());
    }
  }

  private int startOf(String label, Exits exits) {
    return starts.getOrDefault(label, exits.stopping());
  }

  long countOf(Block written) {
    return network.count(requireNonNull(blockEdges.get(written)));
  }

  void offer(Block written, long count) {
    network.offer(requireNonNull(blockEdges.get(written)), count);
  }

  /** No change if the block has no such successor. */
  void offer(Block written, String successor, long count) {
    Integer edge = branchEdges.getOrDefault(written, Map.of()).get(successor);
    if (edge != null) {
      network.offer(edge, count);
    }
  }
}
