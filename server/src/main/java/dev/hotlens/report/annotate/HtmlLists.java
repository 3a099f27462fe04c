package dev.hotlens.report.annotate;

import static dev.hotlens.report.format.Escape.html;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.PlacedFunction;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.RankedFunction;
import dev.hotlens.analysis.ranking.Ranking;
import dev.hotlens.io.Monitor;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.top.FunctionWording;
import dev.hotlens.report.top.Outside;
import dev.hotlens.workspace.load.LoadedProfile;
import java.io.PrintWriter;
import java.util.List;

/** The HTML report's tables of functions and files. */
record HtmlLists(WorkspaceView workspace, LoadedProfile profile, HtmlLinks links, PrintWriter out) {
  private static final int FUNCTIONS_LISTED = 25;

  void printFunctions(Monitor monitor) {
    var ranking = new ProgramRanking(profile, workspace.snapshot().root(), false, monitor);
    List<RankedFunction> functions = ranking.counted(Order.SELF);
    boolean totals = ranking.hasTotals();
    out.println("<h2 id=\"functions\">Hottest functions</h2>");
    out.println(
        "<p>Of the whole program. <b>Self</b> is the share of all "
            + profile.measure().unit().id()
            + " in a function's own code, with what the compiler inlined there."
            + (totals ? " <b>Total</b> adds all that it called." : "")
            + "</p>");
    String outside = Outside.sentence(ranking);
    if (outside != null) {
      out.println("<p>" + html(outside) + "</p>");
    }
    out.println(
        "<table class=\"list\">\n<thead><tr><th class=\"number\">Self"
            + (totals ? "<th class=\"number\">Total" : "")
            + "<th class=\"number wide\">"
            + unitHeading(profile)
            + "<th>Function</thead>");
    int shown = Math.min(FUNCTIONS_LISTED, functions.size());
    functions
        .subList(0, shown)
        .forEach(function -> printRow(PlacedFunction.of(function, ranking, workspace), totals));
    out.println("</table>");
    if (shown < functions.size()) {
      out.println(
          "<p>"
              + html(FunctionWording.unlisted(functions.subList(shown, functions.size())))
              + ".</p>");
    }
  }

  private void printRow(PlacedFunction placed, boolean totals) {
    RankedFunction function = placed.ranked();
    PlacedFunction.Call call = placed.call();
    out.println(
        "<tr>"
            + shareCell(function.self().share())
            + (totals ? shareCell(function.by(Order.TOTAL).share()) : "")
            + "<td class=\"number wide\">"
            + Numbers.exact(function.self().count())
            + "<td><code title=\""
            + html(function.function().name())
            + "\">"
            + links.link(FunctionWording.name(function), placed.declaration())
            + "</code> <small>"
            + html(FunctionWording.home(placed, workspace))
            + (call == null
                ? ""
                : ", from "
                    + links.link(FunctionWording.place(call.line(), workspace), call.line()))
            + "</small>");
  }

  void printFiles(List<AnnotatedFile> files, int leftOut) {
    var ranking = new Ranking(workspace, profile, List.of());
    out.println("<h2 id=\"files\">Files</h2>");
    if (leftOut > 0) {
      out.println(
          "<p>The hottest "
              + files.size()
              + " of "
              + Numbers.exact(files.size() + (long) leftOut)
              + ".</p>");
    }
    out.println("<table class=\"list\">\n<thead><tr><th class=\"number\">Self<th>File</thead>");
    for (AnnotatedFile file : files) {
      Ranking.FilePeak peak = ranking.peakOf(file.file());
      String hottest =
          peak.rank() == 0
              ? ""
              : " <small>peak at "
                  + links.link(
                      "line " + peak.line(), new WorkspaceView.Location(file.path(), peak.line()))
                  + ": "
                  + html(Grades.verdict(profile.scale(), peak.rank()))
                  + "</small>";
      out.println(
          "<tr>"
              + shareCell(profile.scale().share(ranking.selfWeight(file.file().heat())))
              + "<td><a href=\"#"
              + links.idOf(file.path())
              + "\">"
              + html(workspace.nameOf(file.path()))
              + "</a>"
              + hottest);
    }
    out.println("</table>");
  }

  static String unitHeading(LoadedProfile profile) {
    String unit = profile.measure().unit().id();
    return Character.toUpperCase(unit.charAt(0)) + unit.substring(1);
  }

  private static String shareCell(double share) {
    return "<td class=\"number share\" style=\"--share:"
        + Math.round(100 * share)
        + "%\">"
        + html(FunctionWording.percent(share));
  }
}
