package dev.hotlens.workspace.locate;

import dev.hotlens.heat.Replayer;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionPairs;
import dev.hotlens.text.FunctionSpan;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/**
 * Takes the lines of the file that a replay compiles to those that were profiled. The compiler
 * tells functions apart by the shape of their flow graphs alone, so it gives two branches that
 * changed places each other's counts. A function whose code was edited therefore gets none.
 */
final class ReplayedLines implements IntUnaryOperator {
  /** A compiler puts clean-up code on a closing brace, and implicit members on a class's head. */
  private static final Pattern NO_STATEMENT =
      Pattern.compile("\\s*(}[\\s;]*(//.*)?|(class|struct) [^(=;]*)");

  private final TrackedFile onDisk;
  private final BitSet edited = new BitSet();

  ReplayedLines(TrackedFile onDisk) {
    this.onDisk = onDisk;
    FunctionOutline before = onDisk.file().profiledOutline();
    FunctionOutline now = FunctionOutline.of(onDisk.file().path(), onDisk.document());
    FunctionPairs pairs = FunctionPairs.of(before, now);
    for (FunctionSpan function : now.functions()) {
      FunctionSpan old = pairs.oldOf(function);
      // Where the old code is lost, the lines are stale already.
      boolean isLost = old != null && onDisk.isInDoubt(old.nameLine());
      if (old != null && !isLost && !before.body(old).equals(now.body(function))) {
        edited.set(function.firstLine(), function.lastLine() + 1);
      }
    }
  }

  @Override
  public int applyAsInt(int line) {
    if (edited.get(line)) {
      return Replayer.EDITED;
    }
    return NO_STATEMENT.matcher(onDisk.document().line(line)).matches()
        ? 0
        : onDisk.profiledLine(line);
  }
}
