package dev.hotlens.report.annotate;

import static dev.hotlens.report.format.Escape.html;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.compare.ProgramChanges;
import dev.hotlens.analysis.compare.Verdict;
import dev.hotlens.io.Monitor;
import dev.hotlens.report.compare.ChangeLists;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The HTML report's comparison with the baseline. */
record HtmlComparison(WorkspaceView workspace, HtmlLinks links, PrintWriter out) {
  private static final int ROWS = 25;

  private record Row(Change change, String text, String where, @Nullable Location link) {}

  void print(HtmlSummary summary, Monitor monitor) {
    out.println("<h2 id=\"comparison\">Against the baseline</h2>");
    summary.printNotices(Judge.noticesOf(workspace.snapshot()));
    Comparison comparison = Comparison.of(workspace, monitor);
    if (comparison == null) {
      return;
    }
    out.println("<p><b>" + html(ChangeWords.headline(comparison.judge())) + ".</b></p>");
    var lists = new ChangeLists(workspace, comparison, false);
    List<Comparison.Row> functions = lists.functions();
    List<ProgramChanges.Entry> libraries = lists.libraries();
    List<Comparison.Row> lines = lists.lines();
    if (functions.isEmpty() && libraries.isEmpty() && lines.isEmpty()) {
      out.println("<p>No function or line changed beyond noise.</p>");
    }
    printTable(
        comparison.judge().usesTotals() ? "Functions, with all that they called" : "Functions",
        functions,
        row -> new Row(row.change(), Names.shorten(row.text()), lists.placeOf(row), placeOf(row)));
    printTable(
        "Library functions, without their calls",
        libraries,
        entry ->
            new Row(
                entry.self(),
                Names.shorten(entry.name()),
                requireNonNullElse(entry.binary(), ""),
                null));
    printTable(
        "Lines",
        lines,
        row ->
            new Row(
                row.change(),
                Names.cut(row.text(), Names.ROW_WIDTH),
                lists.placeOf(row),
                placeOf(row)));
  }

  /** A change in a few words, in the colour of its verdict. */
  static String mark(Change change, String words) {
    return "<span class=\"" + change.verdict().id() + "\">" + html(words) + "</span>";
  }

  private <T> void printTable(String title, List<T> items, Function<T, Row> rowOf) {
    if (items.isEmpty()) {
      return;
    }
    out.println(
        "<h3>"
            + title
            + "</h3>\n<table class=\"list\">\n<thead><tr><th>Change<th class=\"number\">Before<th class=\"number\">After<th>Where</thead>");
    items.stream().limit(ROWS).map(rowOf).forEach(this::printRow);
    out.println("</table>");
    if (items.size() > ROWS) {
      out.println("<p>And " + Numbers.exact(items.size() - ROWS) + " more.</p>");
    }
  }

  private void printRow(Row row) {
    Change change = row.change;
    String before =
        change.verdict() == Verdict.NEW ? "" : ChangeWords.amount(change.basis(), change.before());
    String after =
        change.verdict() == Verdict.GONE ? "" : ChangeWords.amount(change.basis(), change.after());
    out.println(
        "<tr><td class=\"change\">"
            + mark(change, ChangeWords.brief(change))
            + "<td class=\"number\">"
            + html(before)
            + "<td class=\"number\">"
            + html(after)
            + "<td><code>"
            + links.link(row.text, row.link)
            + "</code> <small>"
            + html(row.where)
            + "</small>");
  }

  private static @Nullable Location placeOf(Comparison.Row row) {
    return row.line() == 0 ? null : new Location(row.path(), row.line());
  }
}
