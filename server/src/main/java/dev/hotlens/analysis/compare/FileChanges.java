package dev.hotlens.analysis.compare;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.LineCounts.Mark;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the lines and functions of one text changed since the baseline. It serves one request. */
public final class FileChanges {
  private final @Nullable Judge judge;
  private final @Nullable AnnotatedFile before;
  private final AnnotatedFile after;
  private final Lazy<Map<Integer, FunctionPair>> pairs = new Lazy<>(this::pairByProfiledLine);

  FileChanges(@Nullable Judge judge, @Nullable AnnotatedFile before, AnnotatedFile after) {
    this.judge = judge;
    this.before = before;
    this.after = after;
  }

  /** Finds no change if there is no baseline, or it measures something else. */
  public static FileChanges of(WorkspaceView workspace, AnnotatedFile file) {
    Judge judge = Judge.of(workspace.snapshot());
    var view = new FileView(workspace, file.path(), file.document(), null);
    return new FileChanges(judge, judge == null ? null : view.baseline(), file);
  }

  /** Null unless the line is in both profiles' texts, and its cost changed. */
  public @Nullable Change ofLine(int number) {
    if (judge == null
        || before == null
        || !before.wasProfiled(number)
        || !after.wasProfiled(number)
        || after.focusAt(number) != null) {
      return null;
    }
    Change change = judgeLine(judge, before, after, number);
    return change != null && change.isChange() ? change : null;
  }

  /** Null unless the function's cost changed. */
  public @Nullable Change ofFunction(AnnotatedFunction function) {
    Change change = judged(function);
    return change != null && change.isChange() ? change : null;
  }

  /** The verdict, be it that nothing changed; null if there is none. */
  public @Nullable Change judged(AnnotatedFunction function) {
    FunctionPair pair = judge == null ? null : pairs.get().get(function.declaration().line());
    if (judge == null || pair == null) {
      return null;
    }
    if (pair.before() == null) {
      // Only a recording is quick to tell whether the function was in another file.
      if (!judge.before.profile().measure().hasTotals() || !function.isCounted()) {
        return null;
      }
      pair =
          new FunctionPair(namesakeElsewhere(judge.before.profile(), pair.latest()), pair.after());
    }
    return pair.change(judge, judge.usesTotals());
  }

  /** Null where a profile says nothing sure of the line. A file is null if its profile lacks it. */
  static @Nullable Change judgeLine(
      Judge judge, @Nullable AnnotatedFile before, @Nullable AnnotatedFile after, int number) {
    if (!isComparable(before, number) || !isComparable(after, number)) {
      return null;
    }
    return judge
        .change(
            weightsOf(judge, judge.before, before, number),
            weightsOf(judge, judge.after, after, number),
            Noise::betweenLines)
        .where(
            before != null && before.wasProfiled(number),
            after != null && after.wasProfiled(number));
  }

  private static boolean isComparable(@Nullable AnnotatedFile file, int number) {
    if (file == null || !file.wasProfiled(number)) {
      return true;
    }
    AnnotatedLine line = file.lineAt(number);
    if (line != null) {
      // A line that is stale although nobody edited it has counts from a text that is lost.
      boolean misplaced =
          line.stale()
              && file.file()
                  .profiledText()
                  .line(line.profiledLine())
                  .equals(file.document().line(number));
      return !misplaced && !line.has(Mark.MACRO) && !line.has(Mark.UNDERFLOWED);
    }
    if (file.profile().measure().hasTotals()) {
      return true;
    }
    AnnotatedFunction around = file.functionAround(number);
    return file.file().heat().lines().size() != 0
        && (around == null || around.declaration().evidence() != Evidence.MISMATCHED);
  }

  private static double[] weightsOf(
      Judge judge, Side side, @Nullable AnnotatedFile file, int number) {
    AnnotatedLine line = file == null ? null : file.lineAt(number);
    return file == null || line == null
        ? side.none()
        : weightsOf(judge, side, file.file(), line.profiledLine());
  }

  /** Of a line of the text that was profiled. */
  static double[] weightsOf(Judge judge, Side side, ProfiledFile file, int profiled) {
    if (file.heat().lines().indexOf(profiled) < 0) {
      return side.none();
    }
    boolean total = judge.usesTotals();
    return side.weights(
        file,
        heat -> {
          int index = heat.lines().indexOf(profiled);
          return index < 0
              ? 0
              : total ? heat.lines().totalWeight(index) : heat.lines().weight(index);
        });
  }

  private Map<Integer, FunctionPair> pairByProfiledLine() {
    Map<Integer, FunctionPair> byLine = new HashMap<>();
    for (FunctionPair pair : FunctionPair.match(Declared.in(before), Declared.in(after))) {
      if (pair.after() != null) {
        byLine.put(pair.after().declaration().line(), pair);
      }
    }
    return byLine;
  }

  /** The one function of this name that has left another file since the baseline; else null. */
  private @Nullable Declared namesakeElsewhere(LoadedProfile baseline, Declared function) {
    List<Declared> found = new ArrayList<>();
    for (ProfiledFile file : baseline.allFiles(Monitor.NONE)) {
      for (Declaration declaration : file.heat().declarations()) {
        var candidate = new Declared(file, declaration, 0);
        if (candidate.names().contains(function.name())
            && !declares(after.profile().file(file.path()), function.name())) {
          found.add(candidate);
        }
      }
    }
    return found.size() == 1 ? found.get(0) : null;
  }

  private static boolean declares(@Nullable ProfiledFile file, String name) {
    return file != null
        && file.heat().declarations().stream()
            .flatMap(each -> each.functions().stream())
            .anyMatch(each -> each.name().equals(name));
  }
}
