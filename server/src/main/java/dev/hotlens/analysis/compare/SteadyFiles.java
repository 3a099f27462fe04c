package dev.hotlens.analysis.compare;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells the files in which nothing changed without finding their texts, which is most of the work.
 * That is possible for two profiles of one build, whose lines are the same.
 */
record SteadyFiles(Judge judge) {
  boolean canTell() {
    LoadedProfile before = judge.before.profile();
    LoadedProfile after = judge.after.profile();
    return before.kind() == after.kind()
        && !before.binaries().isEmpty()
        && before.source().buildFiles().equals(after.source().buildFiles())
        && Objects.equals(before.spec().revision(), after.spec().revision())
        && !before.mayBeOlderThanBuild()
        && !after.mayBeOlderThanBuild();
  }

  boolean isSteady(ProfiledFile before, ProfiledFile after) {
    return before.recorded().equals(after.recorded())
        && functionsAreSteady(before, after)
        && linesAreSteady(before.heat().lines(), before, after)
        && linesAreSteady(after.heat().lines(), before, after);
  }

  private boolean functionsAreSteady(ProfiledFile before, ProfiledFile after) {
    List<Declaration> was = before.heat().declarations();
    List<Declaration> is = after.heat().declarations();
    boolean steady = was.size() == is.size();
    for (int i = 0; steady && i < was.size(); i++) {
      var pair =
          new FunctionPair(new Declared(before, was.get(i), 0), new Declared(after, is.get(i), 0));
      Change change = pair.change(judge, judge.usesTotals());
      steady = areAlike(was.get(i), is.get(i)) && (change == null || !change.isChange());
    }
    return steady;
  }

  private static boolean areAlike(Declaration a, Declaration b) {
    return a.line() == b.line()
        && (a.hottest().linkageName().equals(b.hottest().linkageName())
            || linkageNames(a).equals(linkageNames(b)));
  }

  private static Set<String> linkageNames(Declaration declaration) {
    return declaration.functions().stream()
        .map(FunctionHeat::linkageName)
        .collect(Collectors.toSet());
  }

  private boolean linesAreSteady(LineCounts lines, ProfiledFile before, ProfiledFile after) {
    for (int i = 0; i < lines.size(); i++) {
      double[] was = FileChanges.weightsOf(judge, judge.before, before, lines.line(i));
      double[] is = FileChanges.weightsOf(judge, judge.after, after, lines.line(i));
      if (judge.change(was, is, Noise::betweenLines).isChange()) {
        return false;
      }
    }
    return true;
  }
}
