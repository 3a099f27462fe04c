package dev.hotlens.heat.replay;

import static dev.hotlens.heat.replay.FlowNetwork.UNKNOWN;

import dev.hotlens.heat.replay.IrFunction.Block;
import dev.hotlens.heat.replay.IrFunction.Instruction;
import dev.hotlens.heat.replay.IrFunction.Kind;
import dev.hotlens.io.Unsigned;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;

/** A function as it was when the compiler put the profile's counts on its blocks. */
record CountedBlocks(IrFunction function, IrMetadata metadata, ToLongFunction<Block> counts) {
  /** Each inlining adds ".i" to a label, and a number if that name is taken. */
  private static final Pattern INLINING_SUFFIX = Pattern.compile("(?:\\.i\\d*+)++$");

  long calls() {
    return function.blocks.values().stream().mapToLong(counts).findFirst().orElse(UNKNOWN);
  }

  long sumOf(Collection<Block> blocks) {
    return blocks.stream().mapToLong(counts).reduce(0, Unsigned::saturatingAdd);
  }

  /**
   * How often a branch led to each target, by the label that the front end gave the target. Empty
   * if the weights are scaled or belong to several conditions; a label that two targets had is
   * unknown.
   */
  Map<String, Long> takenFrom(Block block) {
    List<Long> weights = block.joinsConditions ? List.of() : weightsOf(block);
    Map<String, Long> byTarget = new HashMap<>();
    for (int i = 0; i < weights.size(); i++) {
      byTarget.merge(pastSplitEdge(block.successors.get(i)), weights.get(i), Long::sum);
    }
    Map<String, Long> taken = new HashMap<>();
    byTarget.forEach(
        (label, count) ->
            taken.merge(INLINING_SUFFIX.matcher(label).replaceAll(""), count, (a, b) -> UNKNOWN));
    return taken;
  }

  /** How often an instruction of the block threw into a handler of this function. */
  long unwindsFrom(Block block, Instruction instruction) {
    if (!block.endsInInvoke
        || block.successors.size() != 2
        || !instruction.equals(block.instructions.get(block.instructions.size() - 1))) {
      return 0;
    }
    Block handler = function.blocks.get(block.successors.get(1));
    if (handler == null || counts.applyAsLong(handler) == 0) {
      return 0;
    }
    List<Long> weights = weightsOf(block);
    return weights.isEmpty() ? UNKNOWN : weights.get(1);
  }

  /** For each successor; empty if they are missing, or scaled to fit 32 bits. */
  private List<Long> weightsOf(Block block) {
    List<Long> weights = metadata.counts(block.weights);
    return weights.size() == block.successors.size()
            && weights.stream().mapToLong(Long::longValue).sum() == counts.applyAsLong(block)
        ? weights
        : List.of();
  }

  /** An edge that has a counter gets a block of its own. */
  private String pastSplitEdge(String label) {
    Block target = function.blocks.get(label);
    return target != null
            && label.contains("_crit_edge")
            && target.ending() == Kind.JUMP
            && target.successors.size() == 1
        ? target.successors.get(0)
        : label;
  }
}
