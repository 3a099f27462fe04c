package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.perf.FramePointerCheck.Break;
import dev.hotlens.heat.perf.FramePointerCheck.Verdict;
import dev.hotlens.heat.stacks.FrameTable;
import dev.hotlens.heat.stacks.StackFrame;
import dev.hotlens.profile.perf.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the locations of call chains into frames, and marks where frame pointers skipped some. */
final class ChainResolver {
  /** It has no frame in folded code, where that depends on the callers. */
  private record Resolved(@Nullable StackFrame frame, MappedBinary binary, Verdict verdict) {}

  private final RecordedCode code;
  private final BinaryFinder finder;
  private final FoldedCalls foldedCalls;
  private final boolean byFramePointers;
  private final boolean hasLinkRegister;

  /** Filled by the first pass; later ones find all that they need here. */
  private final LongObjectHashMap<Resolved> byLocation = new LongObjectHashMap<>();

  ChainResolver(
      RecordedCode code, BinaryFinder finder, boolean byFramePointers, boolean hasLinkRegister) {
    this.code = code;
    this.finder = finder;
    foldedCalls = new FoldedCalls(code);
    this.byFramePointers = byFramePointers;
    this.hasLinkRegister = hasLinkRegister;
  }

  /** Decodes the debug info of a chain ahead of {@link #framesOf}. */
  void prepare(ChainTable chains, int index, FrameTable table) {
    for (int i = 0; i < chains.depth(index); i++) {
      resolve(chains.location(index, i), table);
    }
  }

  StackFrame[] framesOf(ChainTable chains, int index, FrameTable table, FramePointerCheck check) {
    List<StackFrame> frames = new ArrayList<>(chains.depth(index) + 1);
    MappedBinary firstBreak = null;
    Break worst = Break.NONE;
    boolean inMainThread =
        chains.location(index, chains.depth(index) - 1) == ChainBuilder.MAIN_THREAD;
    boolean running = true;
    boolean belowMain = true;
    for (int i = 0; i < chains.depth(index) - (inMainThread ? 1 : 0); i++) {
      long location = chains.location(index, i);
      Resolved resolved = resolve(location, table);
      frames.add(
          resolved.frame != null ? resolved.frame : foldedCalls.frameAt(chains, index, i, table));
      belowMain &= resolved.verdict != Verdict.OUTERMOST;
      Break found =
          belowMain
              ? FramePointerCheck.breakAt(resolved.verdict, running, inMainThread)
              : Break.NONE;
      if (found != Break.NONE) {
        frames.add(table.gap());
        firstBreak = firstBreak == null ? resolved.binary : firstBreak;
        worst = found.compareTo(worst) > 0 ? found : worst;
      }
      running &= code.isInKernel(location);
    }
    if (firstBreak != null) {
      check.add(firstBreak, worst, chains.samples(index));
    }
    return frames.toArray(new StackFrame[0]);
  }

  private Resolved resolve(long location, FrameTable table) {
    Resolved resolved = byLocation.get(location);
    if (resolved == null) {
      MappedBinary mapped = code.binaryOf(Location.file(location));
      resolved =
          location == ChainBuilder.GAP || location == ChainBuilder.MAIN_THREAD
              ? new Resolved(table.gap(), mapped, Verdict.SOUND)
              : describe(mapped, Location.offset(location), table);
      byLocation.put(location, resolved);
    }
    return resolved;
  }

  private Resolved describe(MappedBinary mapped, long offset, FrameTable table) {
    finder.markUsed(mapped);
    Symbol symbol = mapped.symbolAt(offset);
    List<Frame> inlining = mapped.inliningAt(offset);
    // The chain has the caller already where it was still in the link register.
    boolean judged =
        byFramePointers
            && !(hasLinkRegister && mapped.unwindRuleAt(offset).returnsThroughLinkRegister());
    Verdict verdict =
        judged ? FramePointerCheck.judge(mapped, offset, symbol, inlining) : Verdict.SOUND;
    boolean folded = FoldedCalls.isFolded(mapped, offset);
    return new Resolved(
        folded ? null : table.frameOf(mapped.module, symbol, inlining), mapped, verdict);
  }
}
