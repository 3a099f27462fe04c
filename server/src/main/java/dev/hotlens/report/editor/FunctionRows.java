package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.PlacedFunction;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.RankedFunction;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.top.FunctionWording;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The functions of the whole program as the rows of a list. */
public record FunctionRows(WorkspaceView workspace, ProgramRanking ranking, Order order) {
  private static final int TOOLTIP_WIDTH = 400;

  public List<Spot> first(int limit) {
    boolean totals = ranking.hasTotals();
    return ranking.counted(order).stream()
        .limit(limit)
        .map(function -> row(PlacedFunction.of(function, ranking, workspace), totals))
        .toList();
  }

  private Spot row(PlacedFunction placed, boolean totals) {
    RankedFunction function = placed.ranked();
    RankedFunction.Amount shown = function.by(order);
    AnnotatedFunction lens = lensOf(placed);
    Location link = placed.link();
    String level = level(shown, lens);
    var description = new StringJoiner(" · ");
    description.add(Numbers.percent(shown.share()));
    PlacedFunction.Call call = placed.call();
    if (call != null) {
      description.add("from " + call.line().file().getFileName() + ":" + call.line().line());
    }
    description.add(
        function.code().isOwn()
            ? Grades.amount(scale(), shown.count())
            : FunctionWording.home(placed, workspace));
    if (lens != null && lens.stale()) {
      description.add("stale");
    }
    return new Spot(
        Names.brief(function.function().name()) + FunctionWording.remark(function),
        description.toString(),
        tooltip(placed, totals),
        link == null ? null : link.uri(),
        link == null ? 0 : link.line() - 1,
        Numbers.big(shown.count()),
        shown.share(),
        heat(shown, lens).id(),
        level,
        new Spot.Columns(
            FunctionWording.percent(function.self().share()),
            Numbers.exact(function.self().count()),
            totals ? FunctionWording.percent(function.by(Order.TOTAL).share()) : null,
            FunctionWording.where(placed, workspace)));
  }

  private String tooltip(PlacedFunction placed, boolean totals) {
    RankedFunction function = placed.ranked();
    var lines = new StringJoiner("\n");
    lines.add(Names.cut(function.function().name(), TOOLTIP_WIDTH));
    lines.add(amount(function.self()) + " in its own code");
    if (totals) {
      lines.add(amount(function.by(Order.TOTAL)) + " with all that it called");
    }
    return lines.add(FunctionWording.where(placed, workspace)).toString();
  }

  private String amount(RankedFunction.Amount amount) {
    return Grades.amount(scale(), amount.count()) + " (" + Numbers.percent(amount.share()) + ")";
  }

  /** A summary's thresholds are for single counts, not their sum, so there the lens decides. */
  private Heat heat(RankedFunction.Amount shown, @Nullable AnnotatedFunction lens) {
    if (scale().info().summary() == null) {
      return scale().heat(rank(shown));
    }
    return lens == null ? Heat.UNKNOWN : lens.heat();
  }

  private @Nullable String level(RankedFunction.Amount shown, @Nullable AnnotatedFunction lens) {
    if (scale().info().summary() == null && (lens == null || !lens.stale())) {
      return Grades.level(scale(), rank(shown));
    }
    return lens == null ? null : Bands.level(lens);
  }

  private long rank(RankedFunction.Amount amount) {
    return Math.round(amount.share() * scale().info().total());
  }

  private @Nullable AnnotatedFunction lensOf(PlacedFunction placed) {
    Location at = placed.declaration();
    ProfiledFile file = at == null ? null : ranking.profile().file(at.file());
    return at == null || file == null
        ? null
        : workspace.annotate(ranking.profile(), file).functionAt(at.line());
  }

  private HeatScale scale() {
    return ranking.profile().scale();
  }
}
