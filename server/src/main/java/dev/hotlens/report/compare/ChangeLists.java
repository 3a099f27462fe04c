package dev.hotlens.report.compare;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.analysis.compare.ProgramChanges;
import java.util.List;

/**
 * The rows of a comparison that people are shown: the user's own functions and lines, and apart
 * from them the library functions whose own code changed.
 *
 * @param all also those that are the same
 */
public record ChangeLists(WorkspaceView workspace, Comparison comparison, boolean all) {
  public List<Comparison.Row> functions() {
    return own(comparison.rows(all).functions());
  }

  public List<Comparison.Row> lines() {
    return own(comparison.rows(all).lines());
  }

  public List<ProgramChanges.Entry> libraries() {
    boolean onlyWithoutSource = !hasOwnCode();
    return comparison.program().stream()
        .filter(
            entry ->
                entry.home() == ProgramChanges.Home.NO_SOURCE
                    || (entry.home() == ProgramChanges.Home.ELSEWHERE && !onlyWithoutSource))
        .filter(
            entry ->
                entry.self().isChange()
                    || (all && entry.self().before().value() + entry.self().after().value() > 0))
        .toList();
  }

  /** "src/a.c:12" */
  public String placeOf(Comparison.Row row) {
    return workspace.nameOf(row.path()) + (row.line() == 0 ? " (deleted)" : ":" + row.line());
  }

  /** Leaves out the files outside the root, such as system headers, unless there are no others. */
  private List<Comparison.Row> own(List<Comparison.Row> rows) {
    boolean hasOwnCode = hasOwnCode();
    return rows.stream().filter(row -> !hasOwnCode || isOwn(row)).toList();
  }

  private boolean hasOwnCode() {
    return comparison.hasFunctionsBelow(workspace.snapshot().root());
  }

  private boolean isOwn(Comparison.Row row) {
    return row.path().startsWith(workspace.snapshot().root());
  }
}
