package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.perf.ChainTable.Chain;
import dev.hotlens.heat.perf.FramePointerCheck.Break;
import dev.hotlens.heat.perf.FramePointerCheck.Verdict;
import dev.hotlens.heat.stacks.FrameTable;
import dev.hotlens.heat.stacks.StackFrame;
import dev.hotlens.heat.stacks.StackSource;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.perf.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the locations of call chains into frames, and marks where frame pointers skipped some. */
final class ChainResolver {
  /** It has no frame in folded code, where that depends on the callers. */
  private record Resolved(@Nullable StackFrame frame, MappedBinary binary, Verdict verdict) {}

  /** Chains with the same callers, whose leaves are alike in all that decides where gaps are. */
  private static final class Group {
    final int leafFile;
    final Verdict leafVerdict;

    /** Another group of the same callers. */
    final @Nullable Group sibling;

    final List<Chain> chains = new ArrayList<>(1);
    long samples;

    Group(int leafFile, Verdict leafVerdict, @Nullable Group sibling) {
      this.leafFile = leafFile;
      this.leafVerdict = leafVerdict;
      this.sibling = sibling;
    }
  }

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
   * Decodes the debug info of chains ahead of {@link #resolveAll}.
   *
   * @param knownCallers how many of their table's lists of callers have been prepared before
   */
  void prepare(List<Chain> chains, int knownCallers, FrameTable table) {
    int known = knownCallers;
    for (Chain chain : chains) {
      int depth = chain.callers < known ? 1 : chain.depth();
      known = Math.max(known, chain.callers + 1);
      for (int i = 0; i < depth; i++) {
        resolve(chain.location(i), table);
      }
    }
  }

  /**
   * Gives each chain to the sink, and returns the number of samples. Chains with the same frames
   * for callers come in a row.
   */
  long resolveAll(
      ChainTable chains,
      FrameTable table,
      FramePointerCheck check,
      StackSource.Sink sink,
      Monitor monitor) {
    long samples = 0;
    for (Group group : groupsOf(chains, table, monitor)) {
      monitor.checkCancelled();
      samples += group.samples;
      StackFrame[] callers = callersOf(group, table, check);
      for (Chain chain : group.chains) {
        StackFrame leaf = frameOf(resolve(chain.leaf, table), chain, 0, table);
        sink.accept(leaf, callers, chain.samples, chain.period);
      }
    }
    return samples;
  }

  private List<Group> groupsOf(ChainTable chains, FrameTable table, Monitor monitor) {
    List<Group> groups = new ArrayList<>();
    @Nullable Group[] byCallers = new Group[chains.callerLists()];
    for (Chain chain : chains.chains()) {
      int file = Location.file(chain.leaf);
      Verdict verdict = resolve(chain.leaf, table).verdict;
      Group group = byCallers[chain.callers];
      while (group != null && (group.leafFile != file || group.leafVerdict != verdict)) {
        group = group.sibling;
      }
      if (group == null) {
        monitor.checkCancelled();
        group = new Group(file, verdict, byCallers[chain.callers]);
        byCallers[chain.callers] = group;
        groups.add(group);
      }
      group.chains.add(chain);
      group.samples += chain.samples;
    }
    return groups;
  }

  private StackFrame[] callersOf(Group group, FrameTable table, FramePointerCheck check) {
    Chain chain = group.chains.get(0);
    List<StackFrame> frames = new ArrayList<>(chain.depth());
    MappedBinary firstBreak = null;
    Break worst = Break.NONE;
    boolean inMainThread = chain.location(chain.depth() - 1) == ChainBuilder.MAIN_THREAD;
    boolean running = true;
    boolean belowMain = true;
    int depth = chain.depth() - (inMainThread ? 1 : 0);
    for (int i = 0; i < depth; i++) {
      long location = chain.location(i);
      Resolved resolved = resolve(location, table);
      if (i > 0) {
        frames.add(frameOf(resolved, chain, i, table));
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
      check.add(firstBreak, worst, group.samples);
    }
    return frames.toArray(new StackFrame[0]);
  }

  private StackFrame frameOf(Resolved resolved, Chain chain, int depth, FrameTable table) {
    return resolved.frame != null ? resolved.frame : foldedCalls.frameAt(chain, depth, table);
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
