package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.ObjectLongHashMap;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the kernel's walk by frame pointers went through a function that keeps none. From
 * there it skips at least that function's caller, or ends.
 */
final class FramePointerCheck {
  /** What a frame means for the walk. */
  enum Verdict {
    SOUND,
    /** Only start-up code lies above it, so nothing more is judged. */
    MAIN,
    /** The user's own function has no frame pointer. */
    OWN_CODE_BREAKS,
    /**
     * A library's function has none. That counts only where it was the one running: further up it
     * is as a rule what started the thread, which every stack has.
     */
    LIBRARY_BREAKS
  }

  /**
   * Past these shares of the samples, totals mislead more than they tell. A build with frame
   * pointers stays below them, though gcc gives small leaf functions none and libc may have none.
   */
  private static final double MAX_SHARE_IN_OWN_CODE = 0.25;

  private static final double MAX_SHARE = 0.6;

  /** The samples whose stacks break, by the binary in which they first do. */
  final ObjectLongHashMap<MappedBinary> brokenIn = new ObjectLongHashMap<>();

  private long inOwnCode;
  private long broken;

  static Verdict judge(
      MappedBinary mapped, long offset, @Nullable Symbol symbol, List<Frame> inlining) {
    if (symbol != null && symbol.name().equals("main")) {
      return Verdict.MAIN;
    }
    if (!mapped.lacksFramePointerAt(offset)) {
      return Verdict.SOUND;
    }
    SourceFile file = inlining.isEmpty() ? null : inlining.get(inlining.size() - 1).file();
    // Rust's standard library comes ready built, with debug info, and is linked into the program.
    boolean own = file != null && !mapped.file.isSystem() && !file.path().startsWith("/rustc/");
    return own ? Verdict.OWN_CODE_BREAKS : Verdict.LIBRARY_BREAKS;
  }

  /** Counts a stack that breaks first in this binary, and perhaps also in the user's own code. */
  void addBroken(MappedBinary first, boolean ownCode, long samples) {
    brokenIn.addTo(first, samples);
    broken += samples;
    inOwnCode += ownCode ? samples : 0;
  }

  long broken() {
    return broken;
  }

  boolean spoilsTotals(long samples) {
    return inOwnCode > MAX_SHARE_IN_OWN_CODE * samples || broken > MAX_SHARE * samples;
  }
}
