package dev.hotlens.report.compare;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.compare.ProgramChanges;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.PlacedFunction;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.remarks.LostOptimisations;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Changes;
import dev.hotlens.protocol.Note;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.report.remarks.LostOutput;
import dev.hotlens.report.top.FunctionWording;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.remarks.BuildPair;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words a comparison as the editor's list of changes. */
public final class ChangesView {
  private static final int DEFAULT_LIMIT = 50;
  private static final int TOOLTIP_WIDTH = 400;

  private final ChangeLists lists;
  private final WorkspaceView workspace;
  private final int limit;

  private ChangesView(ChangeLists lists, int limit) {
    this.lists = lists;
    this.workspace = lists.workspace();
    this.limit = limit;
  }

  public static Changes of(WorkspaceView workspace, Changes.Params params, Monitor monitor) {
    List<Note> notes = Notes.of(Judge.noticesOf(workspace.snapshot()));
    Comparison comparison = Comparison.of(workspace, monitor);
    if (comparison == null) {
      return new Changes(null, notes, List.of(), List.of(), List.of());
    }
    var lists = new ChangeLists(workspace, comparison, false);
    var view =
        new ChangesView(lists, Math.max(0, requireNonNullElse(params.limit(), DEFAULT_LIMIT)));
    var lost =
        new LostOptimisations(workspace, BuildPair.ofKeptRuns(workspace.snapshot()), monitor);
    return new Changes(
        ChangeWords.headline(comparison.judge()),
        Stream.concat(notes.stream(), Notes.of(lost.notices()).stream()).toList(),
        view.rows(lists.functions(), Names::brief),
        view.libraries(monitor),
        view.rows(lists.lines(), text -> Names.cut(text, Names.ROW_WIDTH)),
        new LostOutput(workspace, lost).rows(view.limit));
  }

  private List<Changes.Row> rows(List<Comparison.Row> rows, UnaryOperator<String> label) {
    return rows.stream()
        .limit(limit)
        .map(
            row ->
                row(
                    label.apply(row.text()),
                    row.text(),
                    lists.placeOf(row),
                    row.line() == 0 ? null : new Location(row.path(), row.line()),
                    row.change()))
        .toList();
  }

  private List<Changes.Row> libraries(Monitor monitor) {
    List<Changes.Row> rows = new ArrayList<>();
    for (ProgramChanges.Entry entry : lists.libraries().stream().limit(limit).toList()) {
      // The run in which it cost more tells best which line calls it.
      LoadedProfile profile =
          entry.self().difference() < 0 ? lists.comparison().before() : lists.comparison().after();
      var ranking = new ProgramRanking(profile, workspace.snapshot().root(), true, monitor);
      PlacedFunction placed =
          ranking.counted(Order.SELF).stream()
              .filter(each -> each.function().name().equals(entry.name()))
              .findFirst()
              .map(each -> PlacedFunction.of(each, ranking, workspace))
              .orElse(null);
      String place =
          placed == null
              ? requireNonNullElse(entry.binary(), "")
              : FunctionWording.where(placed, workspace);
      rows.add(
          row(
              Names.brief(entry.name()),
              entry.name(),
              place,
              placed == null ? null : placed.link(),
              entry.self()));
    }
    return rows;
  }

  private static Changes.Row row(
      String label, String whole, String place, @Nullable Location at, Change change) {
    String description = ChangeWords.withFigures(change);
    return new Changes.Row(
        label,
        description,
        String.join("\n", Names.cut(whole, TOOLTIP_WIDTH), place, description),
        at == null ? null : at.uri(),
        at == null ? 0 : at.line() - 1,
        change.verdict().id());
  }
}
