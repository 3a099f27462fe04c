package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.ObjectLongHashMap;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.Symbol;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the stacks in which the kernel's walk by frame pointers went through a function that keeps
 * none. From there the walk skips at least that function's caller, or ends.
 */
final class FramePointerCheck {
  /** What a function means for the walk. */
  enum Verdict {
    SOUND,
    /** Only start-up code lies above it, so nothing more is judged. */
    OUTERMOST,
    OWN_CODE_LACKS_ONE,
    LIBRARY_LACKS_ONE
  }

  /** Where a stack breaks, from the least harmful to the most. */
  enum Break {
    NONE,
    /** In a library that called the user's code, as qsort does. The calls below it are right. */
    ABOVE_CALLBACK,
    IN_RUNNING_LIBRARY,
    IN_OWN_CODE
  }

  /**
   * Past these shares of the samples, totals mislead more than they tell. A build with frame
   * pointers stays below them as a rule, though gcc gives small leaf functions none and libc may
   * have none.
   */
  private static final double MAX_SHARE_IN_OWN_CODE = 0.25;

  private static final double MAX_SHARE = 0.6;

  /** The samples whose stacks break, by the binary in which they first do. */
  final ObjectLongHashMap<MappedBinary> brokenIn = new ObjectLongHashMap<>();

  private final ObjectLongHashMap<Break> byWorstBreak = new ObjectLongHashMap<>();

  static Verdict judge(
      MappedBinary mapped, long offset, @Nullable Symbol symbol, List<Frame> inlining) {
    // In Rust, the symbol main starts the runtime, whose lang_start calls the user's main.
    if (symbol != null && (symbol.name().equals("main") || symbol.name().contains("lang_start"))) {
      return Verdict.OUTERMOST;
    }
    if (!mapped.lacksFramePointerAt(offset)) {
      return Verdict.SOUND;
    }
    SourceFile file = inlining.isEmpty() ? null : inlining.get(inlining.size() - 1).file();
    // Rust's standard library comes ready built, with debug info, and is linked into the program.
    boolean own = file != null && !mapped.file.isSystem() && !file.path().startsWith("/rustc/");
    return own ? Verdict.OWN_CODE_LACKS_ONE : Verdict.LIBRARY_LACKS_ONE;
  }

  /**
   * What a frame below main does to its stack. Other threads than the main one start in a library,
   * under a name that is often stripped, so there a library's frame counts only if it was running.
   */
  static Break breakAt(Verdict verdict, boolean running, boolean inMainThread) {
    return switch (verdict) {
      case OWN_CODE_LACKS_ONE -> Break.IN_OWN_CODE;
      case LIBRARY_LACKS_ONE ->
          running ? Break.IN_RUNNING_LIBRARY : inMainThread ? Break.ABOVE_CALLBACK : Break.NONE;
      default -> Break.NONE;
    };
  }

  void add(MappedBinary first, Break worst, long samples) {
    brokenIn.addTo(first, samples);
    byWorstBreak.addTo(worst, samples);
  }

  long broken() {
    return Arrays.stream(byWorstBreak.values().toArray()).sum();
  }

  boolean spoilsTotals(long samples) {
    long inOwnCode = byWorstBreak.get(Break.IN_OWN_CODE);
    long inLibraries = byWorstBreak.get(Break.IN_RUNNING_LIBRARY);
    return inOwnCode > MAX_SHARE_IN_OWN_CODE * samples
        || inOwnCode + inLibraries > MAX_SHARE * samples;
  }
}
