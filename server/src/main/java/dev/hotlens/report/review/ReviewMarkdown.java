package dev.hotlens.report.review;

import static java.util.stream.Collectors.joining;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.notices.FrontEnd;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;

/** A review as a pull-request comment. */
public record ReviewMarkdown(WorkspaceView workspace, HotPaths review) {
  /** GitHub refuses a comment of more than 65,536 characters. */
  private static final int MAX_ROWS = 50;

  public void print(PrintWriter out) {
    out.println("### " + Escape.markdown(Wording.headline(review)));
    List<Change> profiled = review.changes().stream().filter(Change::profiled).toList();
    if (!profiled.isEmpty()) {
      out.println(
          "\n| Heat | Count | Change | Where | Function | Code |\n|---|--:|---|---|---|---|");
      profiled.stream().limit(MAX_ROWS).forEach(change -> out.println(row(change)));
      if (profiled.size() > MAX_ROWS) {
        out.println("\n… " + Wording.more(profiled.size() - MAX_ROWS, "changes") + ".");
      }
      if (profiled.stream().anyMatch(change -> change.touch().estimated())) {
        out.println("\n" + Escape.markdown(Wording.ESTIMATES));
      }
    }
    list(Wording.UNPROFILED, Wording.unprofiledFiles(workspace, review), out);
    list(Wording.SKIPPED, Wording.skippedFiles(workspace, review), out);
    review.notices().stream()
        .limit(5)
        .forEach(
            notice ->
                out.println("\n> " + Escape.markdownCode(FrontEnd.COMMAND_LINE.text(notice))));
    out.println("\nProfile: " + Escape.markdownCode(Headline.whole(review.profile())));
  }

  private String row(Change change) {
    HeatScale scale = review.profile().scale();
    String verdict = Escape.markdown(Wording.verdict(change.touch(), scale));
    return Stream.of(
            change.heat() == Heat.HOT ? "**" + verdict + "**" : verdict,
            Escape.markdown(Wording.amount(change.touch(), scale)),
            change.kind().id(),
            code(Wording.place(workspace, change)),
            code(Wording.function(change)),
            code(Wording.code(change)))
        .collect(joining(" | ", "| ", " |"));
  }

  private static String code(String text) {
    return text.isBlank() ? "" : Escape.markdownCodeCell(text);
  }

  private static void list(String title, List<String> items, PrintWriter out) {
    if (!items.isEmpty()) {
      String more =
          items.size() > MAX_ROWS ? " " + Wording.more(items.size() - MAX_ROWS, "files") : "";
      out.println(
          "\n"
              + title
              + ": "
              + items.stream().limit(MAX_ROWS).map(Escape::markdownCode).collect(joining(", "))
              + more
              + ".");
    }
  }
}
