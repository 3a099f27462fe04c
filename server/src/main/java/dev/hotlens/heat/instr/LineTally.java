package dev.hotlens.heat.instr;

import com.carrotsearch.hppc.procedures.IntLongProcedure;
import dev.hotlens.binary.coverage.Region;
import dev.hotlens.binary.coverage.Region.Kind;
import dev.hotlens.io.Unsigned;

/**
 * Turns changes of count, in the order of the text, into llvm-cov's line counts: the greatest of
 * the count that runs into a line and those of the regions that are entered on it.
 */
final class LineTally {
  /**
   * LLVM 18 brought this version of the mapping, and with it the newer rule of {@link #endLine}.
   */
  private static final int FIRST_VERSION_COUNTING_AFTER_SKIP = 7;

  private final boolean countsAfterSkip;
  private final IntLongProcedure lines;

  private boolean started;
  private boolean counting;
  private long count;
  private boolean atEntry;

  private int line;
  private boolean startsSkipped;
  private boolean hasCount;
  private boolean entersCounted;
  private long lineCount;

  LineTally(int mappingVersion, IntLongProcedure lines) {
    this.countsAfterSkip = mappingVersion >= FIRST_VERSION_COUNTING_AFTER_SKIP;
    this.lines = lines;
  }

  /** From here on the text belongs to a region of this kind and count. */
  void change(long position, Kind kind, long newCount, boolean entry) {
    boolean counted = kind != Kind.SKIPPED;
    if (started && !entry && !atEntry && counted == counting && newCount == count) {
      return;
    }
    moveTo(position, counted, counted ? newCount : 0, entry);
    entersCounted |= entry && counted;
    if (entry && counted && kind != Kind.GAP) {
      hasCount = true;
      lineCount = Unsigned.max(lineCount, newCount);
    }
  }

  /** From here on the text has no count. */
  void stop(long position, boolean entry) {
    moveTo(position, false, 0, entry);
  }

  void finish() {
    if (started) {
      endLine();
    }
  }

  private void moveTo(long position, boolean counted, long newCount, boolean entry) {
    int target = Region.lineOf(position);
    if (!started || target != line) {
      finish();
      for (int between = line + 1; counting && between < target; between++) {
        lines.apply(between, count);
      }
      line = target;
      startsSkipped = entry && !counted;
      hasCount = counting;
      entersCounted = false;
      lineCount = count;
    }
    started = true;
    counting = counted;
    count = newCount;
    atEntry = entry;
  }

  /** A line that starts with skipped text once had no count, whatever code followed on it. */
  private void endLine() {
    if (line > 0 && ((hasCount && !startsSkipped) || (countsAfterSkip && entersCounted))) {
      lines.apply(line, lineCount);
    }
  }
}
