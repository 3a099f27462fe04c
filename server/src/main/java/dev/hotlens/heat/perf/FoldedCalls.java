package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.heat.perf.ChainTable.Chain;
import dev.hotlens.heat.stacks.FrameTable;
import dev.hotlens.heat.stacks.StackFrame;
import dev.hotlens.profile.perf.Location;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives frames for code that the linker has folded. Debug info names the function that each call
 * was written for, so a caller tells which of them ran. Without one, the frame stands for them all.
 */
final class FoldedCalls {
  /**
   * An address in a chain.
   *
   * @param functions those whose code is there: none without debug info, several if it is folded
   */
  private record Site(
      MappedBinary binary,
      long offset,
      long address,
      List<FunctionCode> functions,
      Map<List<FunctionCode>, StackFrame> frames) {}

  private final RecordedCode code;
  private final LongObjectHashMap<Site> sites = new LongObjectHashMap<>();

  FoldedCalls(RecordedCode code) {
    this.code = code;
  }

  static boolean isFolded(MappedBinary binary, long offset) {
    OptionalLong address = binary.addresses.apply(offset);
    return binary.debugInfo != null
        && address.isPresent()
        && !binary.debugInfo.foldedAt(address.getAsLong()).isEmpty();
  }

  /** The frame at one depth of a chain, where the code is folded. */
  StackFrame frameAt(Chain chain, int depth, FrameTable table) {
    int known = depth;
    while (known + 1 < chain.depth() && siteAt(chain.location(known)).functions.size() > 1) {
      known++;
    }
    // From the nearest caller that is not folded, or else the outermost, each call narrows the
    // next.
    Site site = siteAt(chain.location(known));
    List<FunctionCode> possible = site.functions;
    while (known > depth) {
      Site callee = siteAt(chain.location(--known));
      possible = calledFrom(possible, site.address + 1, callee.functions);
      site = callee;
    }
    return frameOf(site, possible, table);
  }

  /** All the candidates unless each possible caller names one, which a call by pointer does not. */
  private static List<FunctionCode> calledFrom(
      List<FunctionCode> callers, long returnAddress, List<FunctionCode> candidates) {
    Set<FunctionCode> called = new HashSet<>();
    for (FunctionCode caller : callers) {
      SourceFunction callee = caller.calleeBefore(returnAddress);
      List<FunctionCode> named = callee == null ? List.of() : named(callee, candidates);
      if (named.isEmpty()) {
        return candidates;
      }
      called.addAll(named);
    }
    return called.isEmpty() ? candidates : candidates.stream().filter(called::contains).toList();
  }

  /** A call into another unit knows only the name. Static namesakes differ by their places. */
  private static List<FunctionCode> named(SourceFunction callee, List<FunctionCode> candidates) {
    List<FunctionCode> same =
        candidates.stream().filter(each -> each.function().equals(callee)).toList();
    return same.isEmpty()
        ? candidates.stream()
            .filter(each -> each.function().linkageName().equals(callee.linkageName()))
            .toList()
        : same;
  }

  private static StackFrame frameOf(Site site, List<FunctionCode> functions, FrameTable table) {
    return site.frames.computeIfAbsent(
        functions,
        key ->
            table.foldedFrameOf(
                site.binary.module,
                site.binary.symbolAt(site.offset),
                functions.stream().map(function -> function.stackAt(site.address)).toList()));
  }

  private Site siteAt(long location) {
    Site site = sites.get(location);
    if (site == null) {
      MappedBinary binary = code.binaryOf(Location.file(location));
      long offset = Location.offset(location);
      OptionalLong address = binary.addresses.apply(offset);
      List<FunctionCode> functions =
          binary.debugInfo == null || address.isEmpty()
              ? List.of()
              : functionsAt(binary.debugInfo, address.getAsLong());
      site = new Site(binary, offset, address.orElse(0), functions, new HashMap<>(2));
      sites.put(location, site);
    }
    return site;
  }

  private static List<FunctionCode> functionsAt(DebugInfo debugInfo, long address) {
    List<FunctionCode> folded = debugInfo.foldedAt(address);
    return folded.isEmpty() ? Stream.ofNullable(debugInfo.functionAt(address)).toList() : folded;
  }
}
