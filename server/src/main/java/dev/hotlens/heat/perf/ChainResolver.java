package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.IntArrayList;
import dev.hotlens.io.Monitor;
import dev.hotlens.heat.stacks.StackSource;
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

  private static final int VERDICTS = Verdict.values().length;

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

  /**
   * Decodes the debug info of the chains from an index on, ahead of {@link #resolveAll}.
   *
   * @param knownCallers how many lists of callers the chains before that index have
   */
  void prepare(ChainTable chains, int from, int knownCallers, FrameTable table) {
    for (int index = from; index < chains.size(); index++) {
      int depth = chains.callersOf(index) < knownCallers ? 1 : chains.depth(index);
      for (int i = 0; i < depth; i++) {
        resolve(chains.location(index, i), table);
      }
    }
  }

  /** Gives each chain to the sink. Those with the same frames for callers come in a row. */
  void resolveAll(
      ChainTable chains,
      FrameTable table,
      FramePointerCheck check,
      StackSource.Sink sink,
      Monitor monitor) {
    List<IntArrayList> groups = new ArrayList<>();
    var groupsByKey = new LongObjectHashMap<IntArrayList>();
    for (int index = 0; index < chains.size(); index++) {
      monitor.checkCancelled();
      long key = groupKey(chains, index, table);
      IntArrayList group = groupsByKey.get(key);
      if (group == null) {
        group = new IntArrayList();
        groupsByKey.put(key, group);
        groups.add(group);
      }
      group.add(index);
    }
    for (IntArrayList group : groups) {
      monitor.checkCancelled();
      StackFrame[] callers = callersOf(chains, group, table, check);
      for (int i = 0; i < group.size(); i++) {
        int index = group.get(i);
        sink.accept(
            frameAt(chains, index, 0, table), callers, chains.samples(index), chains.period(index));
      }
    }
  }

  /** Where a chain's gaps are depends on its callers, and on its leaf's file and verdict. */
  private long groupKey(ChainTable chains, int index, FrameTable table) {
    long leaf = chains.leaf(index);
    int leafKind = Location.file(leaf) * VERDICTS + resolve(leaf, table).verdict.ordinal();
    return (long) chains.callersOf(index) << Integer.SIZE | leafKind;
  }

  private StackFrame[] callersOf(
      ChainTable chains, IntArrayList group, FrameTable table, FramePointerCheck check) {
    int index = group.get(0);
    List<StackFrame> frames = new ArrayList<>(chains.depth(index));
    MappedBinary firstBreak = null;
    Break worst = Break.NONE;
    boolean inMainThread =
        chains.location(index, chains.depth(index) - 1) == ChainBuilder.MAIN_THREAD;
    boolean running = true;
    boolean belowMain = true;
    for (int i = 0; i < chains.depth(index) - (inMainThread ? 1 : 0); i++) {
      long location = chains.location(index, i);
      Resolved resolved = resolve(location, table);
      if (i > 0) {
        frames.add(frameAt(chains, index, i, table));
      }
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
      for (int i = 0; i < group.size(); i++) {
        check.add(firstBreak, worst, chains.samples(group.get(i)));
      }
    }
    return frames.toArray(new StackFrame[0]);
  }

  private StackFrame frameAt(ChainTable chains, int index, int depth, FrameTable table) {
    StackFrame frame = resolve(chains.location(index, depth), table).frame;
    return frame != null ? frame : foldedCalls.frameAt(chains, index, depth, table);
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
