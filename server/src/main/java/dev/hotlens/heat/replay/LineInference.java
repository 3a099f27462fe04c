package dev.hotlens.heat.replay;

import static dev.hotlens.heat.replay.FlowNetwork.UNKNOWN;

import dev.hotlens.heat.replay.IrFunction.Block;
import dev.hotlens.heat.replay.IrFunction.Instruction;
import dev.hotlens.heat.replay.IrFunction.Kind;
import dev.hotlens.heat.replay.WrittenFunction.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Carries block counts back to the code as it was written. The compiler inlines and folds before it
 * counts, so many lines have no instruction left. Those that survive give their counts to the
 * written blocks, and the flow between these gives the rest.
 */
final class LineInference {
  private record BlockCount(CopyFlow flow, Block block, long count) {}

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
        root.trace(
            new FunctionCopy.Survivor(instruction, block, counted.unwindsFrom(block, instruction)),
            counted.metadata().location(instruction.location()));
      }
    }
    var network = new FlowNetwork();
    List<CopyFlow> flows = CopyFlow.of(root, counted.calls(), network);
    if (counted.calls() != UNKNOWN) {
      // The surest evidence first, since each is heard only on what is still open. A call never
      // moves, while a store may be merged with another.
      hear(network, survivors(flows, counted, Kind.CALL));
      hear(network, lost(flows, LineInference::neverReturns));
      hear(network, survivors(flows, counted, Kind.STORE));
      // A branch is bypassed where its outcome is known, which can only lower its count.
      survivors(flows, counted, Kind.BRANCH)
          .sorted(Comparator.comparingLong(BlockCount::count).reversed())
          .forEach(branch -> hear(network, Stream.of(branch)));
      flows.forEach(flow -> offerBranchWeights(flow, counted));
      hear(network, lost(flows, this::hasRealCall));
    }
    return sumOf(flows);
  }

  private static void hear(FlowNetwork network, Stream<BlockCount> evidence) {
    network.solve();
    evidence.forEach(each -> each.flow().offer(each.block(), each.count()));
    network.solve();
  }

  private static Stream<BlockCount> survivors(
      List<CopyFlow> flows, CountedBlocks counted, Kind kind) {
    List<BlockCount> counts = new ArrayList<>();
    for (CopyFlow flow : flows) {
      flow.copy.survivors.forEach(
          (site, holders) -> {
            if (site.kind() == kind) {
              counts.add(new BlockCount(flow, site.block(), counted.sumOf(holders)));
            }
          });
    }
    return counts.stream();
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

  /** A 0 for each block of which nothing is left, though something would be if it could run. */
  private static Stream<BlockCount> lost(
      List<CopyFlow> flows, BiPredicate<WrittenFunction, Block> leavesATrace) {
    return flows.stream()
        .flatMap(
            flow ->
                flow.copy.function.blocks().stream()
                    .filter(block -> !flow.copy.hasTraceOf(block))
                    .filter(block -> leavesATrace.test(flow.copy.function, block))
                    .map(block -> new BlockCount(flow, block, 0)));
  }

  private static boolean neverReturns(WrittenFunction function, Block block) {
    return block.ending() == Kind.UNREACHABLE;
  }

  private boolean hasRealCall(WrittenFunction function, Block block) {
    return function.callsIn(block).stream().anyMatch(call -> unit.staysACall(call.operation()));
  }

  private LineSums sumOf(List<CopyFlow> flows) {
    var sums = new LineSums();
    for (CopyFlow flow : flows) {
      flow.copy.function.addTo(sums, flow::countOf);
      for (Block block : flow.copy.function.blocks()) {
        if (flow.countOf(block) != 0) {
          addFoldedCalls(flow.copy, block, flow.countOf(block), sums);
        }
      }
    }
    return sums;
  }

  private void addFoldedCalls(FunctionCopy copy, Block block, long count, LineSums sums) {
    for (Site call : copy.function.callsIn(block)) {
      if (copy.hasLost(call) && !unit.staysACall(call.operation())) {
        WrittenFunction callee = unit.function(call.operation());
        if (callee != null) {
          sums.addAll(foldedCall(callee), copy.untraceable.contains(call) ? UNKNOWN : count);
        }
      }
    }
  }

  private LineSums foldedCall(WrittenFunction callee) {
    LineSums sums = foldedCalls.get(callee);
    if (sums == null) {
      // A recursive call gets this, as does one that is nested too deeply.
      sums = new LineSums();
      callee.addTo(sums, block -> UNKNOWN);
      if (foldedDepth < MAX_FOLDED_DEPTH) {
        foldedCalls.put(callee, sums);
        var network = new FlowNetwork();
        List<CopyFlow> flows = CopyFlow.of(new FunctionCopy(callee, unit), 1, network);
        hear(network, lost(flows, LineInference::neverReturns));
        hear(network, lost(flows, this::hasRealCall));
        foldedDepth++;
        sums = sumOf(flows);
        foldedDepth--;
        foldedCalls.put(callee, sums);
      }
    }
    return sums;
  }
}
