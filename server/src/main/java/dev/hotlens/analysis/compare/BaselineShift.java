package dev.hotlens.analysis.compare;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts.Mark;
import org.jspecify.annotations.Nullable;

/** How a line's or function's share moved since the baseline; null where it did not, or is new. */
public record BaselineShift(@Nullable AnnotatedFile before, AnnotatedFile after) {
  public @Nullable Shift ofLine(int number) {
    if (before == null
        || before.file().heat().lines().size() == 0
        || !before.wasProfiled(number)
        || !after.wasProfiled(number)
        || after.focusAt(number) != null) {
      return null;
    }
    AnnotatedLine then = before.lineAt(number);
    AnnotatedLine now = after.lineAt(number);
    if (!isComparable(then) || !isComparable(now)) {
      return null;
    }
    return changed(before.scale(), then == null ? 0 : then.rank(), now == null ? 0 : now.rank());
  }

  public @Nullable Shift ofFunction(AnnotatedFunction now) {
    AnnotatedFunction then = before == null ? null : before.functionAt(now.line());
    return then == null ? null : changed(then.scale(), weight(then), weight(now));
  }

  private static long weight(AnnotatedFunction function) {
    return function.scale().measure().hasTotals()
        ? function.rank()
        : function.declaration().weight();
  }

  private static boolean isComparable(@Nullable AnnotatedLine line) {
    return line == null || !(line.has(Mark.MACRO) || line.has(Mark.UNDERFLOWED));
  }

  private @Nullable Shift changed(HeatScale scaleBefore, long then, long now) {
    Shift shift = Shift.of(scaleBefore, then, after.scale(), now);
    return shift.isChange() ? shift : null;
  }
}
