package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.ranking.Ranking;
import dev.hotlens.heat.Heat;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Jump;
import dev.hotlens.report.format.Names;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.List;

/** Where "go to" leads. Lines are 1-based. In a profile without lines it leads to functions. */
public final class Jumps {
  private static final Jump NO_DATA = new Jump(null, "The profile has no counts for this file.");

  private Jumps() {}

  public static Jump hottestInWorkspace(WorkspaceView workspace, Monitor monitor) {
    LoadedProfile profile = workspace.snapshot().active();
    return profile == null
        ? new Jump(null, "No profile is loaded.")
        : first(new Ranking(workspace, profile, monitor), new ListRows(workspace, profile));
  }

  public static Jump hottestInFile(FileView view) {
    AnnotatedFile file = view.active();
    if (file == null) {
      return NO_DATA;
    }
    var listRows = new ListRows(view.workspace(), file.profile());
    AnnotatedLine line = file.hottestLine(1, Integer.MAX_VALUE);
    return line != null
        ? new Jump(listRows.of(file, line), null)
        : first(new Ranking(view.workspace(), file.profile(), List.of(file.file())), listRows);
  }

  public static Jump hottestInFunction(FileView view, int line) {
    AnnotatedFile file = view.active();
    if (file == null) {
      return NO_DATA;
    }
    AnnotatedFunction function = file.functionAround(line);
    if (function == null) {
      return new Jump(null, "The profile knows no function at this line.");
    }
    AnnotatedLine hottest = file.hottestLine(function.line(), file.endOf(function));
    return hottest == null
        ? new Jump(null, "No line of " + Names.shorten(function.name()) + " has a count.")
        : new Jump(new ListRows(view.workspace(), file.profile()).of(file, hottest), null);
  }

  /** The next hot line in a {@code direction} of 1 or -1, going round the ends of the file. */
  public static Jump nextHot(FileView view, int from, int direction) {
    AnnotatedFile file = view.active();
    if (file == null) {
      return NO_DATA;
    }
    var listRows = new ListRows(view.workspace(), file.profile());
    boolean hasLines = file.file().heat().lines().size() > 0;
    int size = view.text().lineCount();
    for (int step = 1; step <= size; step++) {
      int number = Math.floorMod(from - 1L + (long) step * direction, size) + 1;
      AnnotatedLine line = file.lineAt(number);
      if (line != null && line.isRanked() && line.heat() == Heat.HOT) {
        return new Jump(listRows.of(file, line), null);
      }
      AnnotatedFunction function = hasLines ? null : file.functionAt(number);
      if (function != null && function.heat() == Heat.HOT) {
        return new Jump(listRows.of(file, function), null);
      }
    }
    return new Jump(null, "No line of this file is hot.");
  }

  private static Jump first(Ranking ranking, ListRows listRows) {
    return ranking
        .lines()
        .findFirst()
        .map(top -> listRows.of(top.file(), top.item()))
        .or(() -> listRows.functions(ranking, 1).stream().findFirst())
        .map(spot -> new Jump(spot, null))
        .orElse(new Jump(null, "No count reached the source here."));
  }
}
