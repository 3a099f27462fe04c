package dev.hotlens.heat.replay;

import static dev.hotlens.heat.replay.FlowNetwork.UNKNOWN;

import dev.hotlens.heat.replay.IrFunction.Block;
import dev.hotlens.heat.replay.IrFunction.Instruction;
import dev.hotlens.heat.replay.IrFunction.Kind;
import dev.hotlens.heat.replay.WrittenFunction.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Carries block counts back to the code as it was written. The compiler inlines and folds before it
 * counts, so many lines have no instruction left. Those that survive give their counts to the
 * written blocks, and the flow between these gives the rest.
 */
final class LineInference {
  /** A chain of calls that leave no code is not followed further, which bounds the recursion. */
  private static final int MAX_FOLDED_DEPTH = 200;

  private final WrittenUnit unit;

  /** What one call gives to lines where it has left no code. */
  private final Map<WrittenFunction, LineSums> foldedCalls = new HashMap<>();

  private int foldedDepth;

  LineInference(WrittenUnit unit) {
    this.unit = unit;
  }

  /** The lines of a function and of all that was inlined into it. */
  LineSums linesOf(WrittenFunction written, CountedBlocks counted) {
    var root = new FunctionCopy(written, unit);
    for (Block block : counted.function().blocks.values()) {
      for (Instruction instruction : block.instructions) {
        root.trace(instruction, counted.metadata().location(instruction.location()), block);
      }
    }
    // The surest first, since each is heard only on what is still open. A call never moves; a store
    // may be merged with another; a branch may be bypassed where its outcome is known.
    return solve(
        root,
        counted.calls(),
        List.of(
            flow -> offerSurvivors(flow, counted, Kind.CALL, Kind.LANDING_PAD),
            flow -> offerLost(flow, LineInference::isExceptional),
            flow -> offerSurvivors(flow, counted, Kind.STORE),
            flow -> offerSurvivors(flow, counted, Kind.BRANCH),
            flow -> offerBranchWeights(flow, counted),
            this::offerDeadCalls));
  }

  private LineSums solve(FunctionCopy root, long calls, List<Consumer<CopyFlow>> evidence) {
    var network = new FlowNetwork();
    List<CopyFlow> flows = CopyFlow.of(root, calls, network);
    if (calls != UNKNOWN) {
      network.solve();
      for (Consumer<CopyFlow> each : evidence) {
        flows.forEach(each);
        network.solve();
      }
    }
    var sums = new LineSums();
    flows.forEach(flow -> addLines(flow.copy, flow::countOf, sums));
    return sums;
  }

  private static void offerSurvivors(CopyFlow flow, CountedBlocks counted, Kind... kinds) {
    flow.copy.survivors.forEach(
        (site, holders) -> {
          if (List.of(kinds).contains(site.kind())) {
            flow.offer(site.block(), counted.sumOf(holders));
          }
        });
  }

  /** Only from a branch that runs as often as the written one. */
  private static void offerBranchWeights(CopyFlow flow, CountedBlocks counted) {
    flow.copy.survivors.forEach(
        (site, holders) -> {
          if (site.kind() == Kind.BRANCH
              && holders.size() == 1
              && flow.countOf(site.block()) == counted.sumOf(holders)) {
            counted
                .takenFrom(holders.iterator().next())
                .forEach((label, count) -> flow.offer(site.block(), label, count));
          }
        });
  }

  private void offerDeadCalls(CopyFlow flow) {
    offerLost(
        flow,
        block ->
            flow.copy.function.callsIn(block).stream()
                .anyMatch(call -> unit.staysACall(call.operation())));
  }

  /** Gives 0 to the blocks of which nothing is left, though some would be if they could run. */
  private static void offerLost(CopyFlow flow, Predicate<Block> leavesATrace) {
    for (Block block : flow.copy.function.blocks()) {
      if (!flow.copy.hasTraceOf(block) && leavesATrace.test(block)) {
        flow.offer(block, 0);
      }
    }
  }

  private static boolean isExceptional(Block block) {
    return block.ending() == Kind.UNREACHABLE
        || block.instructions.stream().anyMatch(each -> each.kind() == Kind.LANDING_PAD);
  }

  private void addLines(FunctionCopy copy, ToLongFunction<Block> counts, LineSums sums) {
    copy.function.addTo(sums, counts);
    for (Block block : copy.function.blocks()) {
      long count = counts.applyAsLong(block);
      for (Site call : count == 0 ? List.<Site>of() : copy.function.callsIn(block)) {
        WrittenFunction callee = unit.function(call.operation());
        if (callee != null && copy.hasLost(call) && !unit.staysACall(call.operation())) {
          sums.addAll(foldedCall(callee), copy.untraceable.contains(call) ? UNKNOWN : count);
        }
      }
    }
  }

  private LineSums foldedCall(WrittenFunction callee) {
    LineSums sums = foldedCalls.get(callee);
    if (sums == null) {
      // This is what a call gives that comes back to the function.
      sums = new LineSums();
      callee.addTo(sums, block -> UNKNOWN);
      if (foldedDepth < MAX_FOLDED_DEPTH) {
        foldedCalls.put(callee, sums);
        foldedDepth++;
        sums =
            solve(
                new FunctionCopy(callee, unit),
                1,
                List.of(
                    flow -> offerLost(flow, LineInference::isExceptional), this::offerDeadCalls));
        foldedDepth--;
        foldedCalls.put(callee, sums);
      }
    }
    return sums;
  }
}
