package dev.hotlens.report.compare;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.analysis.compare.Shift;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.format.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.UnaryOperator;

/** What {@code compare} prints. */
public record ComparisonReport(WorkspaceView workspace, Comparison comparison) {
  public void printText(int limit, PrintWriter out) {
    out.println("A: " + Escape.terminal(Headline.whole(comparison.before())));
    out.println("B: " + Escape.terminal(Headline.whole(comparison.after())));
    if (comparison.functions().isEmpty() && comparison.lines().isEmpty()) {
      out.println("\nNo function or line changed its share.");
    }
    printRows("function", comparison.functions(), limit, Names::shorten, out);
    printRows("line", comparison.lines(), limit, text -> Names.cut(text, Names.ROW_WIDTH), out);
  }

  private void printRows(
      String what,
      List<Comparison.Row> rows,
      int limit,
      UnaryOperator<String> shorten,
      PrintWriter out) {
    if (rows.isEmpty()) {
      return;
    }
    var table = new Table("rrrll");
    table.row("change", "A", "B", "where", what);
    for (Comparison.Row row : rows.subList(0, Math.min(limit, rows.size()))) {
      Shift shift = row.shift();
      table.row(
          Numbers.points(shift.difference()),
          row.before().isPresent() ? Numbers.percent(shift.before()) : "no data",
          row.after().isPresent() ? Numbers.percent(shift.after()) : "no data",
          workspace.nameOf(row.path()) + (row.line() == 0 ? " (deleted)" : ":" + row.line()),
          shorten.apply(row.text()));
    }
    out.println();
    table.print(out, "");
    if (rows.size() > limit) {
      out.println("and " + Numbers.exact(rows.size() - limit) + " more");
    }
  }

  public void printJson(PrintWriter out) throws IOException {
    var json = new JsonWriter(out);
    json.beginObject().name("before");
    AnnotateJson.writeProfile(json, workspace, comparison.before());
    json.name("after");
    AnnotateJson.writeProfile(json, workspace, comparison.after());
    writeRows(json.name("functions"), "name", comparison.functions());
    writeRows(json.name("lines"), "text", comparison.lines());
    json.endObject();
    out.println();
  }

  private void writeRows(JsonWriter json, String textKey, List<Comparison.Row> rows)
      throws IOException {
    json.beginArray();
    for (Comparison.Row row : rows) {
      json.beginObject()
          .name("path")
          .value(workspace.nameOf(row.path()))
          .name(textKey)
          .value(row.text());
      if (row.line() != 0) {
        json.name("line").value(row.line());
      }
      if (row.before().isPresent()) {
        json.name("countBefore")
            .value(Numbers.big(row.before().getAsLong()))
            .name("shareBefore")
            .value(row.shift().before());
      }
      if (row.after().isPresent()) {
        json.name("countAfter")
            .value(Numbers.big(row.after().getAsLong()))
            .name("shareAfter")
            .value(row.shift().after());
      }
      json.name("difference")
          .value(row.shift().difference())
          .name("changed")
          .value(row.shift().isChange())
          .endObject();
    }
    json.endArray();
  }
}
