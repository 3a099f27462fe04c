package dev.hotlens.heat.replay;

import dev.hotlens.heat.replay.IrFunction.Block;
import dev.hotlens.heat.replay.IrFunction.Instruction;
import dev.hotlens.heat.replay.IrFunction.Kind;
import dev.hotlens.heat.replay.IrMetadata.Frame;
import dev.hotlens.heat.replay.WrittenFunction.Site;
import dev.hotlens.io.Unsigned;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the optimiser has left of a written function, on its own or at one inlined call. */
final class FunctionCopy {
  /**
   * An optimised instruction.
   *
   * @param unwinds how often it threw into a handler of the function that it is now in
   */
  record Survivor(Instruction instruction, Block holder, long unwinds) {}

  final WrittenFunction function;

  /** By the call that each replaces. */
  final Map<Site, FunctionCopy> inlined = new LinkedHashMap<>();

  /** The optimised blocks that hold an instruction, where its location tells it from all others. */
  final Map<Site, Set<Block>> survivors = new LinkedHashMap<>();

  /** The calls that threw, and how often. */
  final Map<Site, Long> unwinds = new HashMap<>();

  /** Calls that share their location with a like one, so that their fate is not known. */
  final Set<Site> untraceable = new HashSet<>();

  private final Set<Site> stillCalls = new HashSet<>();
  private final Set<Block> traced = new HashSet<>();
  private final WrittenUnit unit;

  FunctionCopy(WrittenFunction function, WrittenUnit unit) {
    this.function = function;
    this.unit = unit;
  }

  /** Takes an optimised instruction to the copy that it came from: this or one inlined here. */
  void trace(Survivor survivor, List<Frame> location) {
    List<Site> own = function.sitesAt(location);
    if (!own.isEmpty()) {
      note(survivor, own);
      return;
    }
    for (int depth = 1; depth < location.size(); depth++) {
      WrittenFunction callee = unit.function(unit.symbolOf(location.get(depth)));
      List<Site> calls =
          callee == null
              ? List.of()
              : callsTo(callee, function.sitesAt(location.subList(0, depth)));
      calls.forEach(call -> traced.add(call.block()));
      if (callee != null && calls.size() == 1) {
        inlined
            .computeIfAbsent(calls.get(0), call -> new FunctionCopy(callee, unit))
            .trace(survivor, location.subList(depth, location.size()));
        return;
      }
      untraceable.addAll(calls);
    }
  }

  private void note(Survivor survivor, List<Site> sites) {
    Instruction instruction = survivor.instruction();
    String operation = unit.resolve(instruction.operation());
    List<Site> alike = matching(sites, instruction.kind(), operation);
    (alike.isEmpty() ? sites : alike).forEach(site -> traced.add(site.block()));
    if (instruction.kind() == Kind.CALL) {
      stillCalls.addAll(alike);
    }
    if (alike.size() == 1) {
      survivors.computeIfAbsent(alike.get(0), site -> new LinkedHashSet<>()).add(survivor.holder());
      if (survivor.unwinds() != 0) {
        unwinds.merge(alike.get(0), survivor.unwinds(), Unsigned::saturatingAdd);
      }
    }
  }

  /** A call through a pointer may have become a direct one. */
  private static List<Site> callsTo(WrittenFunction callee, List<Site> sites) {
    List<Site> direct = matching(sites, Kind.CALL, callee.ir.symbol);
    return direct.isEmpty() ? matching(sites, Kind.CALL, "") : direct;
  }

  private static List<Site> matching(List<Site> sites, Kind kind, String operation) {
    return sites.stream()
        .filter(site -> site.kind() == kind && site.operation().equals(operation))
        .toList();
  }

  boolean hasTraceOf(Block written) {
    return traced.contains(written);
  }

  /** Whether nothing is left of a call: it was dead, or inlined and then folded away. */
  boolean hasLost(Site call) {
    return !stillCalls.contains(call) && !inlined.containsKey(call);
  }
}
