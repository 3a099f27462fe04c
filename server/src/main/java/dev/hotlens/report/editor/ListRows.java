package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.Ranking;
import dev.hotlens.heat.Breakdown;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Hottest;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns lines, functions, files and calls into the rows of a list. */
public record ListRows(WorkspaceView workspace, LoadedProfile profile) {
  private static final int TOOLTIP_WIDTH = 400;

  public Hottest hottest(Hottest.Params params, int limit, Monitor monitor) {
    var ranking = new Ranking(workspace, profile, monitor);
    List<Spot> lines =
        ranking.lines().limit(limit).map(line -> of(line.file(), line.item())).toList();
    List<Spot> files =
        ranking.files().stream().limit(limit).map(file -> of(ranking.peakOf(file))).toList();
    boolean byHeat = params.by() == null;
    if (byHeat && !profile.measure().hasTotals()) {
      return new Hottest(functions(ranking, limit), lines, files);
    }
    Order order = "self".equals(params.by()) ? Order.SELF : Order.TOTAL;
    var program =
        new ProgramRanking(
            profile,
            workspace.snapshot().root(),
            byHeat || Boolean.TRUE.equals(params.inlined()),
            monitor);
    if (params.inlined() == null && program.hidesInlined(monitor)) {
      program = new ProgramRanking(profile, workspace.snapshot().root(), true, monitor);
    }
    boolean cannot = !byHeat && order == Order.TOTAL && !program.hasTotals();
    return new Hottest(
        new FunctionRows(workspace, program, order).first(limit),
        lines,
        files,
        cannot ? FrontEnd.EDITOR.text(Notice.warning("top.noTotals")) : null);
  }

  public List<Spot> functions(Ranking ranking, int limit) {
    return ranking.functions().limit(limit).map(each -> of(each.file(), each.item())).toList();
  }

  Spot of(AnnotatedFile file, AnnotatedLine line) {
    HeatScale scale = profile.scale();
    var at = new Location(file.path(), line.number());
    String source = file.document().line(line.number()).strip();
    long shown = scale.measure().hasTotals() ? line.total() : line.count();
    String description =
        "%s · %s · %s:%d%s"
            .formatted(
                Grades.amount(scale, shown),
                Grades.verdict(scale, line.rank()),
                at.file().getFileName(),
                at.line(),
                line.stale() ? " · stale" : "");
    return spot(Names.cut(source, Names.ROW_WIDTH), source, description, at, shown)
        .judged(line.rank(), line.rank(), line.heat());
  }

  Spot of(AnnotatedFile file, AnnotatedFunction function) {
    boolean totals = profile.measure().hasTotals();
    var at = new Location(file.path(), function.line());
    long shown = totals ? function.declaration().total() : function.declaration().count();
    long weight = totals ? function.rank() : function.declaration().weight();
    return spot(Names.brief(function.name()), function.name(), Lenses.title(function), at, shown)
        .judged(function.rank(), weight, function.heat());
  }

  /** A file, by its part of the profile and at its hottest place. */
  Spot of(Ranking.FilePeak peak) {
    Path file = peak.path();
    long weight = peak.weight();
    long rank = peak.rank();
    HeatScale scale = profile.scale();
    String name = workspace.nameOf(file);
    String description = Numbers.percent(scale.share(weight)) + " of the profile";
    return spot(name, "", description, new Location(file, peak.line()), weight)
        .judged(rank, weight, scale.heat(rank));
  }

  /** Counts of calls and of whole callees are not on the summary's scale, so they get no heat. */
  Spot of(Breakdown.Row row) {
    Location at = workspace.locate(profile, row.link());
    String amount = Grades.amount(profile.scale(), row.count());
    return spot(Names.brief(row.label()), row.label(), amount, at, row.count())
        .judged(0, row.count(), Heat.UNKNOWN);
  }

  private Unjudged spot(
      String label, String full, String description, @Nullable Location at, long count) {
    String place = at == null ? "" : workspace.nameOf(at.file()) + ":" + at.line();
    String tooltip = (Names.cut(full, TOOLTIP_WIDTH) + "\n" + place).strip();
    return (rank, weight, heat) ->
        new Spot(
            label,
            description,
            tooltip,
            at == null ? null : at.uri(),
            at == null ? 0 : at.line() - 1,
            Numbers.big(count),
            profile.scale().share(weight),
            heat.id(),
            heat == Heat.HOT && rank != 0
                ? Grades.level(profile.scale(), rank)
                : heat == Heat.UNKNOWN ? null : heat.id());
  }

  private interface Unjudged {
    Spot judged(long rank, long weight, Heat heat);
  }
}
