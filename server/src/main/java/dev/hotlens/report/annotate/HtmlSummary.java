package dev.hotlens.report.annotate;

import static dev.hotlens.report.format.Escape.html;

import dev.hotlens.analysis.annotate.SourceRevision;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.Measure;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** The parts of the HTML report that say what was measured, and how to read it. */
record HtmlSummary(WorkspaceView workspace, LoadedProfile profile, PrintWriter out) {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  void printFacts() {
    out.println("<dl class=\"facts\">");
    fact("Profile", describe(profile));
    fact(
        "Measured",
        Numbers.counted(profile.info().total(), profile.measure().unit().id())
            + Headline.worth(profile));
    LoadedProfile baseline = workspace.snapshot().baseline();
    if (baseline != null) {
      fact("Baseline", describe(baseline));
    }
    SourceRevision revision = SourceRevision.of(workspace.snapshot());
    if (revision != null) {
      fact(
          "Source shown",
          "commit "
              + revision.commit().substring(0, 12)
              + (revision.edited() ? ", with uncommitted changes" : ""));
    }
    out.println("</dl>");
  }

  /** Paths are relative to the root, which means nothing to the page's readers. */
  void printNotices(List<Notice> notices) {
    String root = workspace.snapshot().root() + File.separator;
    for (Notice notice : notices) {
      boolean warns = notice.severity() != Notice.Severity.INFO;
      out.println(
          "<p class=\"note"
              + (warns ? " warning\"><b>Warning:</b> " : "\"><b>Note:</b> ")
              + html(FrontEnd.COMMAND_LINE.text(notice.mapFields(field -> field.replace(root, ""))))
              + "</p>");
    }
  }

  void printLegend() {
    HeatScale scale = profile.scale();
    Measure measure = profile.measure();
    out.println("<h2 id=\"legend\">How to read the source</h2>\n<dl class=\"legend\">");
    if (measure.hasTotals()) {
      fact(
          "Self",
          "Samples taken while the line itself ran. The program was interrupted at intervals, so small counts are partly chance.");
      fact("Total", "Samples taken in the line, or in anything that it called.");
    } else if (measure.isTraining()) {
      fact("Executions", "How often the line ran. That is not how long it took.");
    } else {
      fact("Samples", "How often the line was seen running. Small counts are partly chance.");
    }
    if (Judge.of(workspace.snapshot()) != null) {
      fact(
          "Change", "Against the baseline. It is empty where chance could explain the difference.");
    }
    fact(
        "No number",
        "The profile has no count for the line. That does not mean that it never ran.");
    boolean byShare = scale.info().summary() == null;
    level(
        "hottest",
        byShare
            ? "At least 20% of the run."
            : "In the top 50%: among the largest counts, which together make half of the profile.");
    level("hotter", byShare ? "At least 5% of the run." : "In the top 90%.");
    level("hot", "A count of " + Numbers.exact(scale.hotThreshold()) + " or more.");
    level("warm", byShare ? "Less than that." : "Between hot and cold.");
    if (!byShare) {
      level("cold", "A count of " + Numbers.exact(scale.coldThreshold()) + " or less.");
    }
    level("stale", "Edited since the profile was taken: the count is of the older text.");
    out.println("</dl>");
  }

  private String describe(LoadedProfile each) {
    Path first = each.paths().get(0);
    String name =
        workspace.nameOf(first)
            + (each.paths().size() > 1 ? " and " + (each.paths().size() - 1) + " more" : "");
    return name
        + " ("
        + each.kind().title()
        + "), written "
        + DATE.format(InputFile.open(first).modified().toInstant());
  }

  private void fact(String label, String value) {
    out.println("<dt>" + label + "</dt><dd>" + html(value) + "</dd>");
  }

  private void level(String level, String meaning) {
    out.println("<dt class=\"heat " + level + "\">" + level + "</dt><dd>" + meaning + "</dd>");
  }
}
