package dev.hotlens.report.review;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.CodeHeat;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Table;
import java.io.PrintWriter;
import java.util.List;

/** A review for the terminal. */
public record ReviewText(WorkspaceView workspace, HotPaths review) {
  public void print(PrintWriter out) {
    out.println(Escape.terminal(Headline.whole(review.profile())));
    out.println(Escape.terminal(Wording.headline(review)));
    List<Change> profiled = review.changes().stream().filter(Change::profiled).toList();
    if (!profiled.isEmpty()) {
      out.println();
      var table = new Table("lrllll");
      profiled.forEach(change -> addRows(change, table));
      table.print(out, "");
      if (profiled.stream().anyMatch(change -> change.heat().is(CodeHeat.Mark.ESTIMATED))) {
        out.println("\n" + Wording.ESTIMATES);
      }
    }
    list(Wording.UNPROFILED, Wording.unprofiledFiles(workspace, review), out);
    list(Wording.SKIPPED, Wording.skippedFiles(workspace, review), out);
    String notSource = Wording.notSource(workspace, review, Escape::terminal);
    if (!notSource.isEmpty()) {
      out.println("\n" + notSource + ".");
    }
  }

  private void addRows(Change change, Table table) {
    HeatScale scale = review.profile().scale();
    table.row(
        Wording.verdict(change.heat(), scale),
        Wording.amount(change.heat(), scale),
        Wording.kind(change),
        Wording.place(workspace, change),
        change.isIndirect() ? Wording.name(change) : Wording.function(change),
        Wording.code(change.focus().text()));
    List<Change.Use> uses = change.isIndirect() ? change.uses() : List.of();
    for (Change.Use use : uses.subList(0, Math.min(uses.size(), Wording.USES_LISTED))) {
      table.row(
          "",
          Wording.amount(use.heat(), scale),
          "  used at",
          Wording.place(workspace, use),
          "",
          Wording.code(use.text()));
    }
    if (uses.size() > Wording.USES_LISTED) {
      table.row("", "", "", Wording.more(uses.size() - Wording.USES_LISTED, "lines"), "", "");
    }
  }

  private static void list(String title, List<String> items, PrintWriter out) {
    if (!items.isEmpty()) {
      out.println("\n" + title + ":");
      items.forEach(item -> out.println("  " + Escape.terminal(item)));
    }
  }
}
