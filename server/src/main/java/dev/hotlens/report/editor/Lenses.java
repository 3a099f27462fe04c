package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.FileChanges;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The verdicts that stand on functions' declarations. */
public final class Lenses {
  /** What a click does. */
  public enum Action {
    SHOW_CALLS,
    REPLAY,
    SUPPLEMENT,
    EXPLAIN
  }

  /** On a 1-based line. */
  public record Lens(int line, String title, Action action) {}

  private static final Pattern CLOSURE = Pattern.compile("::\\{closure#\\d+}(<.*>)?$");

  private Lenses() {}

  public static List<Lens> of(FileView view) {
    AnnotatedFile file = view.options().lenses() ? view.active() : null;
    if (file == null) {
      return List.of();
    }
    FileChanges changes = FileChanges.of(view.workspace(), file);
    List<AnnotatedFile> underEach = view.underEachProfile();
    boolean replayable = canReplay(file);
    List<Lens> lenses = new ArrayList<>();
    for (AnnotatedFunction function : file.functions()) {
      Change change = changes.ofFunction(function);
      if (change == null && isMissedByRecording(function)) {
        continue;
      }
      String title = isMissedByRecording(function) ? "no samples" : title(function);
      if (change != null) {
        title += " · " + ChangeWords.full(change);
      }
      AnnotatedFile.Focus focus = file.focusAt(function.line());
      if (focus != null && focus.declaration().line() == function.declaration().line()) {
        title += " · lines only from " + CallLists.label(focus.callers());
      }
      Action action = function.heat() == Heat.UNKNOWN ? Action.EXPLAIN : Action.SHOW_CALLS;
      if (replayable && function.isCounted() && function.rank() != 0) {
        title += " · replay the compile for line counts";
        action = Action.REPLAY;
      }
      lenses.add(new Lens(function.line(), title, action));
      if (isMissedByTraining(underEach, function.line())) {
        lenses.add(
            new Lens(function.line(), "cold in training · hot in production", Action.SUPPLEMENT));
      }
    }
    return lenses;
  }

  /** Whether the file has no line counts, and a replay of its compile would give some. */
  public static boolean canReplay(AnnotatedFile file) {
    return file.profile().source().replayer() != null && file.file().heat().lines().size() == 0;
  }

  /** "hot · top 10% · 1.2M samples", and what qualifies that. */
  public static String title(AnnotatedFunction function) {
    Declaration declaration = function.declaration();
    var title = new StringJoiner(" · ");
    // The verdict is then on the code, of which this function may have run none.
    boolean sharesSamples = declaration.hottest().sharesSamples();
    if (sharesSamples) {
      title.add("folded: this or an identical function is " + counted(function));
    } else {
      title.add(
          function.isCounted()
              ? counted(function)
              : function.heat().id() + " · " + whyUncounted(declaration.evidence()));
    }
    if (!sharesSamples && declaration.hottest().isFolded()) {
      title.add("folded");
    }
    int instances = declaration.functions().size();
    if (instances > 1 && function.isCounted()) {
      boolean closures =
          declaration.functions().stream().allMatch(each -> CLOSURE.matcher(each.name()).find());
      title.add(instances + (closures ? " closures" : " instantiations"));
    }
    if (declaration.functions().stream().anyMatch(FunctionHeat::sharesRecord)) {
      title.add("record shared with a namesake");
    }
    if (function.stale() && declaration.evidence() != Evidence.MISMATCHED) {
      title.add("stale");
    }
    return title.toString();
  }

  private static String counted(AnnotatedFunction function) {
    HeatScale scale = function.scale();
    Declaration declaration = function.declaration();
    if (scale.measure().isCoverageOnly()) {
      return function.heat().id() + (declaration.count() == 0 ? " · not run" : " · ran");
    }
    String verdict = Grades.verdict(scale, function.rank()) + " · ";
    if (scale.measure().hasTotals()) {
      String own = Numbers.compact(declaration.count());
      return verdict + Grades.amount(scale, declaration.total()) + " · " + own + " self";
    }
    String text = verdict + Grades.amount(scale, declaration.count());
    long calls = declaration.calls().orElse(0);
    return calls == 0
        ? text
        : text + " · " + Numbers.compact(calls) + " " + Numbers.unit(calls, "calls");
  }

  static String whyUncounted(Evidence evidence) {
    return switch (evidence) {
      case MARKED_HOT, MARKED_WARM -> "marked by a supplement";
      case UNDERFLOWED -> "counters underflowed";
      case MISMATCHED -> "stale: the profile is of another version";
      case PRESUMED_COLD -> "no samples";
      case NONE, COUNTED -> "no data";
    };
  }

  /** A recording misses most functions, and a lens on each of those would only be noise. */
  public static boolean isMissedByRecording(AnnotatedFunction function) {
    return function.scale().measure().hasTotals() && !function.isCounted();
  }

  private static boolean isMissedByTraining(List<AnnotatedFile> underEach, int line) {
    boolean coldInTraining = false;
    boolean hotInProduction = false;
    for (AnnotatedFile file : underEach) {
      if (!file.profile().source().servesLlvm()) {
        continue;
      }
      AnnotatedFunction function = file.functionAt(line);
      Heat heat = function == null ? Heat.UNKNOWN : function.heat();
      if (file.profile().measure().isTraining()) {
        coldInTraining |= heat == Heat.COLD;
      } else {
        // A supplement goes by a function's own samples, not by those of what it calls.
        hotInProduction |=
            heat == Heat.HOT
                && function != null
                && (!file.scale().measure().hasTotals()
                    || file.scale().heat(function.declaration().weight()) == Heat.HOT);
      }
    }
    return coldInTraining && hotInProduction;
  }
}
