package dev.hotlens.report.annotate;

import static dev.hotlens.report.format.Escape.html;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.FileChanges;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.editor.Bands;
import dev.hotlens.report.editor.Hints;
import dev.hotlens.report.editor.Lenses;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.workspace.settings.Options.HintFormat;
import java.io.PrintWriter;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One file of the HTML report: its text, with a count and an anchor on each line. */
final class HtmlSource {
  /** A longer file shows only the code around what ran. */
  private static final int WHOLE_FILE_LINES = 2_000;

  private static final int CONTEXT_LINES = 8;

  private final WorkspaceView workspace;
  private final AnnotatedFile file;
  private final HtmlLinks links;
  private final PrintWriter out;
  private final boolean totals;
  private final int lastLine;
  private final FileChanges changes;
  private final boolean compares;

  HtmlSource(WorkspaceView workspace, AnnotatedFile file, HtmlLinks links, PrintWriter out) {
    this.workspace = workspace;
    this.file = file;
    this.links = links;
    this.out = out;
    totals = file.profile().measure().hasTotals();
    changes = FileChanges.of(workspace, file);
    compares = Judge.of(workspace.snapshot()) != null;
    int size = file.document().lineCount();
    lastLine = file.document().line(size).isEmpty() ? size - 1 : size;
  }

  void print() {
    out.println(
        "<section id=\""
            + links.idOf(file.path())
            + "\">\n<h2>"
            + html(workspace.nameOf(file.path()))
            + " <a class=\"back\" href=\"#files\">↑ all files</a></h2>");
    new HtmlSummary(workspace, file.profile(), out).printNotices(file.file().notices());
    String counts = totals ? "<th>Self<th>Total" : "<th>" + HtmlLists.unitHeading(file.profile());
    out.println(
        "<div class=\"scrolls\" tabindex=\"0\"><table class=\"source\">\n<thead><tr>"
            + counts
            + (compares ? "<th>Change" : "")
            + "<th>Line<th>Source</thead>");
    BitSet shown = shownLines();
    int previous = 0;
    for (int number = shown.nextSetBit(1); number > 0; number = shown.nextSetBit(number + 1)) {
      printGap(previous + 1, number - 1);
      printLens(number);
      printLine(number);
      previous = number;
    }
    printGap(previous + 1, lastLine);
    out.println("</table></div>\n</section>");
  }

  private void printGap(int first, int last) {
    if (first <= last) {
      printRemark(
          "gap",
          (first == last ? "Line " + first + " is" : "Lines " + first + " to " + last + " are")
              + " left out: the profile counts nothing there.");
    }
  }

  private void printLens(int number) {
    AnnotatedFunction function = file.functionAt(number);
    Change change = function == null ? null : changes.ofFunction(function);
    if (function != null && (change != null || !Lenses.isMissedByRecording(function))) {
      String title = html(Names.brief(function.name()) + ": " + Lenses.title(function));
      printRemark(
          "lens " + style(Bands.level(function)),
          title
              + (change == null
                  ? ""
                  : " · " + HtmlComparison.mark(change, ChangeWords.full(change))));
    }
  }

  private void printRemark(String style, String markup) {
    int columns = 2 + (totals ? 1 : 0) + (compares ? 1 : 0);
    out.println(
        "<tr class=\"" + style + "\"><td class=\"heat\" colspan=\"" + columns + "\"><td>" + markup);
  }

  private void printLine(int number) {
    String id = links.idOf(file.path(), number);
    AnnotatedLine line = file.lineAt(number);
    String counts = line == null ? "><td>" + (totals ? "<td>" : "") : counts(line);
    Change change = changes.ofLine(number);
    counts +=
        !compares
            ? ""
            : change == null
                ? "<td>"
                : "<td title=\""
                    + html(ChangeWords.figures(change))
                    + "\">"
                    + HtmlComparison.mark(change, ChangeWords.brief(change));
    out.println(
        "<tr id=\""
            + id
            + "\""
            + counts
            + "<td><a href=\"#"
            + id
            + "\">"
            + number
            + "</a><td>"
            + html(file.document().line(number))
            + "</td>");
  }

  /** The end of a row's tag, and its cells of counts. */
  private String counts(AnnotatedLine line) {
    String level = Bands.level(line);
    String verdict = level == null ? "" : html(Grades.verdict(line.scale(), line.rank()));
    String cells =
        totals
            ? Numbers.exact(line.count())
                + "<td>"
                + Numbers.exact(line.total())
                + (line.stale() ? " (stale)" : "")
            : html(Hints.label(line, HintFormat.EXACT));
    return " class=\"" + style(level) + "\"><td class=\"heat\" title=\"" + verdict + "\">" + cells;
  }

  private BitSet shownLines() {
    var shown = new BitSet();
    if (lastLine <= WHOLE_FILE_LINES) {
      shown.set(1, lastLine + 1);
      return shown;
    }
    file.lines().stream()
        .filter(line -> line.rank() != 0)
        .forEach(line -> around(line.number(), shown));
    file.functions().stream()
        .filter(function -> function.rank() != 0)
        .forEach(function -> around(function.line(), shown));
    if (compares) {
      // What no longer runs is linked from the comparison.
      IntStream.rangeClosed(1, lastLine)
          .filter(line -> changes.ofLine(line) != null)
          .forEach(line -> around(line, shown));
      file.functions().stream()
          .filter(function -> changes.ofFunction(function) != null)
          .forEach(function -> around(function.line(), shown));
    }
    shown.clear(lastLine + 1, Integer.MAX_VALUE);
    return shown;
  }

  private static void around(int line, BitSet shown) {
    shown.set(Math.max(1, line - CONTEXT_LINES), line + CONTEXT_LINES + 1);
  }

  private static String style(@Nullable String level) {
    return Objects.requireNonNullElse(level, "");
  }
}
