package dev.hotlens.heat.replay;

import dev.hotlens.heat.replay.IrFunction.Block;
import dev.hotlens.heat.replay.IrFunction.Instruction;
import dev.hotlens.heat.replay.IrFunction.Kind;
import dev.hotlens.heat.replay.IrMetadata.Frame;
import dev.hotlens.heat.replay.IrMetadata.Subprogram;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;

/** A function as the front end wrote it, when each statement still had its code. */
final class WrittenFunction {
  /**
   * An instruction and where it stands.
   *
   * @param operation with aliases resolved
   */
  record Site(Block block, int index, Kind kind, String operation) {}

  /** A line once for each call that rustc's own inliner has replaced by it. */
  private record LineCopy(List<Frame> calls, LineSums.Key line) {}

  /** The blocks that have code of one line. */
  private record LineBlocks(Block first, Set<Block> working, Set<Block> jumping) {
    LineBlocks(Block first) {
      this(first, new LinkedHashSet<>(), new LinkedHashSet<>());
    }

    /** A jump that ends a block borrows any line, so it counts only on one such as "break". */
    Set<Block> counting() {
      return working.isEmpty() ? jumping : working;
    }
  }

  private static final Pattern THUNK_OR_DELETING_DESTRUCTOR =
      Pattern.compile("_ZT[hvc].*|_Z[NZ].*D0Ev");

  /** Of a constructor or destructor: that for a whole object, or for a base class's part. */
  private static final Pattern VARIANT = Pattern.compile("([CD])[12](?=[EI])");

  final IrFunction ir;
  private final Map<List<Frame>, List<Site>> sites = new HashMap<>();
  private final Map<Block, List<Site>> calls = new HashMap<>();
  private final Map<LineCopy, LineBlocks> lines = new HashMap<>();

  WrittenFunction(IrFunction ir, IrModule module) {
    this.ir = ir;
    Subprogram function = module.metadata.subprogram(ir.subprogram);
    var opening = new Frame(function, function.file(), function.bodyLine(), 0, 0);
    blocks().stream().limit(1).forEach(entry -> addLines(List.of(opening), entry, Kind.OTHER));
    for (Block block : ir.blocksInFlowOrder()) {
      for (int i = 0; i < block.instructions.size(); i++) {
        Instruction instruction = block.instructions.get(i);
        List<Frame> location = module.metadata.location(instruction.location());
        if (!location.isEmpty()) {
          add(
              new Site(block, i, instruction.kind(), module.resolve(instruction.operation())),
              location);
        }
      }
    }
    if (onlyPassesOn()) {
      lines.clear();
    }
  }

  /** C++ has such variants of a function on the lines of the one that does the work. */
  private boolean onlyPassesOn() {
    String variantless = VARIANT.matcher(ir.symbol).replaceAll("$1");
    return THUNK_OR_DELETING_DESTRUCTOR.matcher(ir.symbol).matches()
        || calls.values().stream()
            .flatMap(List::stream)
            .map(Site::operation)
            .filter(callee -> callee.length() == ir.symbol.length() && !callee.equals(ir.symbol))
            .anyMatch(callee -> VARIANT.matcher(callee).replaceAll("$1").equals(variantless));
  }

  private void add(Site site, List<Frame> location) {
    sites.computeIfAbsent(location, key -> new ArrayList<>()).add(site);
    if (site.kind() == Kind.CALL) {
      calls.computeIfAbsent(site.block(), key -> new ArrayList<>()).add(site);
    }
    if (site.kind() != Kind.UNREACHABLE) {
      addLines(location, site.block(), site.kind());
    }
  }

  private void addLines(List<Frame> location, Block block, Kind kind) {
    for (int depth = 0; depth < location.size(); depth++) {
      Frame frame = location.get(depth);
      if (frame.line() > 0) {
        var key =
            new LineSums.Key(frame.file(), frame.line(), frame.line() == frame.function().line());
        LineBlocks line =
            lines.computeIfAbsent(
                new LineCopy(location.subList(0, depth), key), copy -> new LineBlocks(block));
        (kind == Kind.JUMP ? line.jumping() : line.working()).add(block);
      }
    }
  }

  /** The entry first. */
  Collection<Block> blocks() {
    return ir.blocks.values();
  }

  List<Site> sitesAt(List<Frame> location) {
    return sites.getOrDefault(location, List.of());
  }

  /** In the order in which they run. */
  List<Site> callsIn(Block block) {
    return calls.getOrDefault(block, List.of());
  }

  /** Adds the lines of one copy of this function. Each counts as its busiest block does. */
  void addTo(LineSums sums, ToLongFunction<Block> counts) {
    lines.forEach(
        (copy, blocks) ->
            sums.add(
                copy.line(),
                blocks.counting().stream().mapToLong(counts).reduce(0, Unsigned::max),
                counts.applyAsLong(blocks.first())));
  }
}
