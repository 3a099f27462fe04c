package dev.hotlens.analysis.remarks;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.Measure;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.remarks.BuildRemarks;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The functions that a profile knows did not run. A header's line may be hot in one function and
 * idle in a hundred others, and what was missed in those does not matter.
 */
final class IdleFunctions {
  private IdleFunctions() {}

  /** The linkage names of those that the remarked files declare. */
  static Set<String> of(LoadedProfile profile, BuildRemarks build) {
    Set<String> idle = new HashSet<>();
    Set<String> busy = new HashSet<>();
    for (BuildRemarks.OnText text : build.texts()) {
      ProfiledFile file = profile.file(text.text().path());
      for (Declaration declaration :
          file == null ? List.<Declaration>of() : file.heat().declarations()) {
        for (FunctionHeat function : declaration.functions()) {
          (isIdle(function, profile.measure()) ? idle : busy).add(function.linkageName());
        }
      }
    }
    // Static functions may share a name.
    idle.removeAll(busy);
    return idle;
  }

  /** A sample profile gives the samples of inlined code to its own function, so it cannot tell. */
  private static boolean isIdle(FunctionHeat function, Measure measure) {
    return measure.hasTotals()
        ? function.total() == 0
        : measure.isTraining() && function.evidence() == Evidence.COUNTED && function.count() == 0;
  }
}
