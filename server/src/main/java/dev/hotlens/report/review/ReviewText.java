package dev.hotlens.report.review;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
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
    HeatScale scale = review.profile().scale();
    out.println(Escape.terminal(Headline.whole(review.profile())));
    out.println(Escape.terminal(Wording.headline(review)));
    List<Change> profiled = review.changes().stream().filter(Change::profiled).toList();
    if (!profiled.isEmpty()) {
      out.println();
      var table = new Table("lrllll");
      for (Change change : profiled) {
        table.row(
            Wording.verdict(change.touch(), scale),
            Wording.amount(change.touch(), scale),
            change.kind().id(),
            Wording.place(workspace, change),
            Wording.function(change),
            Wording.code(change));
      }
      table.print(out, "");
      if (profiled.stream().anyMatch(change -> change.touch().estimated())) {
        out.println("\n" + Wording.ESTIMATES);
      }
    }
    list(Wording.UNPROFILED, Wording.unprofiledFiles(workspace, review), out);
    list(Wording.SKIPPED, Wording.skippedFiles(workspace, review), out);
  }

  private static void list(String title, List<String> items, PrintWriter out) {
    if (!items.isEmpty()) {
      out.println("\n" + title + ":");
      items.forEach(item -> out.println("  " + Escape.terminal(item)));
    }
  }
}
