package dev.hotlens.report.top;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.PlacedFunction;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.RankedFunction;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.format.Table;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** The functions of a whole program, as a table for the terminal. */
public record TopText(WorkspaceView workspace, ProgramRanking ranking, PrintWriter out) {
  private static final int OUTSIDE_ROWS = 5;

  public void printRanking(Order order, int limit) {
    out.println(Escape.terminal(Headline.withWorth(ranking.profile())));
    out.println();
    print(ranking.counted(order), order, limit, ranking.hasTotals(), "--top N lists more");
  }

  /** Says where the part of the run went that the workspace's source does not show. */
  public void printOutside() {
    String sentence = Outside.sentence(ranking);
    if (sentence != null) {
      out.println("\n" + Escape.terminal(sentence));
      print(ranking.outside(), Order.SELF, OUTSIDE_ROWS, false, "`hotlens top` lists them");
    }
  }

  private void print(
      List<RankedFunction> functions, Order order, int limit, boolean totals, String howToSeeMore) {
    var table = new Table(totals ? "rrrll" : "rrll");
    addRow(
        table,
        totals,
        List.of("self", ranking.profile().measure().unit().id(), "total", "function", "where"));
    int shown = Math.min(limit, functions.size());
    for (PlacedFunction placed :
        PlacedFunction.all(functions.subList(0, shown), ranking, workspace)) {
      RankedFunction function = placed.ranked();
      addRow(
          table,
          totals,
          List.of(
              FunctionWording.percent(function.self().share()),
              Numbers.exact(function.self().count()),
              FunctionWording.percent(function.by(Order.TOTAL).share()),
              FunctionWording.name(function),
              FunctionWording.where(placed, workspace)));
    }
    table.print(out, "  ");
    List<RankedFunction> rest = functions.subList(shown, functions.size());
    if (!rest.isEmpty()) {
      out.println(
          "  and "
              + (order == Order.SELF
                  ? FunctionWording.unlisted(rest)
                  : Numbers.counted(rest.size(), "more functions"))
              + "; "
              + howToSeeMore);
    }
  }

  private static void addRow(Table table, boolean totals, List<String> cells) {
    List<String> shown = new ArrayList<>(cells);
    if (!totals) {
      shown.remove(2);
    }
    table.row(shown.toArray(String[]::new));
  }
}
