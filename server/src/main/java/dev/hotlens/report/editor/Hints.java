package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.FileChanges;
import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.LineCounts.Mark;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.workspace.settings.Options.HintFormat;
import dev.hotlens.workspace.settings.Options.HintShow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The counts that stand at the ends of lines. */
public final class Hints {
  /** On a 1-based line. */
  public record Hint(int line, String label) {}

  private Hints() {}

  /**
   * Costs as much as the range is long, whatever the size of the file.
   *
   * @param marks what follows the count, by line
   */
  public static List<Hint> of(FileView view, int first, int last, Map<Integer, String> marks) {
    HintShow show = view.options().hintShow();
    AnnotatedFile file = show == HintShow.NONE ? null : view.active();
    if (file == null) {
      return List.of();
    }
    HintFormat format = view.options().hintFormat();
    FileChanges changes = FileChanges.of(view.workspace(), file);
    List<Hint> hints = new ArrayList<>();
    for (int number = first; number <= Math.min(last, view.text().lineCount()); number++) {
      AnnotatedLine line = file.lineAt(number);
      Change change = changes.ofLine(number);
      var parts = new StringJoiner(" · ");
      if (change != null) {
        String count =
            line != null ? label(line, format) : change.basis().isByShare() ? "no data" : "0";
        parts.add(count).add(ChangeWords.brief(change));
      } else if (line != null && isShown(line, show)) {
        parts.add(label(line, format));
      }
      if (marks.containsKey(number)) {
        parts.add(marks.get(number));
      }
      if (parts.length() > 0) {
        hints.add(new Hint(number, parts.toString()));
      }
    }
    return hints;
  }

  private static boolean isShown(AnnotatedLine line, HintShow show) {
    return switch (show) {
      case ALL -> true;
      case NONZERO -> line.count() != 0 || line.total() != 0;
      case HOT -> line.heat() == Heat.HOT;
      case NONE -> false;
    };
  }

  public static String label(AnnotatedLine line, HintFormat format) {
    ProfileInfo info = line.scale().info();
    boolean exact = format == HintFormat.EXACT;
    String label;
    if (line.has(Mark.UNDERFLOWED)) {
      label = exact ? Numbers.exact(line.count()) + " underflowed" : "underflowed";
    } else if (info.measure().isCoverageOnly() && !exact) {
      label = line.count() == 0 ? "not run" : "ran";
    } else {
      String own = number(line, line.count(), line.counts().weight(line.index()), format);
      if (!info.measure().hasTotals() || line.total() == line.count()) {
        label = own;
      } else {
        String total = number(line, line.total(), line.rank(), format) + " total";
        label = line.count() == 0 && !exact ? total : own + " self · " + total;
      }
    }
    boolean approximate = line.isApproximate() || info.measure().accuracy() == Accuracy.APPROXIMATE;
    return (approximate ? "~" : "")
        + label
        + (line.has(Mark.SHARED) ? " shared" : "")
        + (line.has(Mark.FOLDED) ? " folded" : "")
        + (line.stale() ? " (stale)" : "");
  }

  private static String number(AnnotatedLine line, long count, long weight, HintFormat format) {
    if (format == HintFormat.EXACT) {
      return Numbers.exact(count);
    }
    return format == HintFormat.PERCENT && !line.has(Mark.MACRO)
        ? Numbers.percent(line.scale().share(weight))
        : Numbers.compact(count);
  }
}
