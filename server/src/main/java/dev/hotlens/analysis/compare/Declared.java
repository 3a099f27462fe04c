package dev.hotlens.analysis.compare;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A declaration of one profile.
 *
 * @param line where it stands in the text as it is now; 0 if it has been deleted
 */
record Declared(ProfiledFile file, Declaration declaration, int line) {
  static List<Declared> in(@Nullable AnnotatedFile file) {
    return file == null
        ? List.of()
        : file.file().heat().declarations().stream()
            .map(each -> new Declared(file.file(), each, file.currentLine(each.line())))
            .toList();
  }

  String name() {
    return declaration.hottest().name();
  }

  /** One for each instantiation. */
  List<String> names() {
    return declaration.functions().stream().map(FunctionHeat::name).distinct().toList();
  }

  boolean isCounted() {
    return declaration.evidence() == Evidence.COUNTED;
  }

  /** Its weight in each repeat; null if the profile has a record of it that cannot be used. */
  double @Nullable [] weights(Side side, boolean total) {
    return switch (declaration.evidence()) {
      case COUNTED, NONE, PRESUMED_COLD -> side.weights(file, heat -> weightIn(heat, total));
      case MISMATCHED -> ofOtherVersion(side.profile().source());
      case MARKED_HOT, MARKED_WARM, UNDERFLOWED -> null;
    };
  }

  private long weightIn(FileHeat heat, boolean total) {
    int index =
        Collections.binarySearch(
            heat.declarations(), declaration, Comparator.comparingInt(Declaration::line));
    if (index < 0) {
      return 0;
    }
    Declaration found = heat.declarations().get(index);
    return total ? found.totalWeight() : found.weight();
  }

  /** The counters of a function that was changed since fit no line, but their sum still holds. */
  private double @Nullable [] ofOtherVersion(HeatSource source) {
    double sum = 0;
    for (FunctionHeat function : declaration.functions()) {
      OptionalLong executions = source.executionsOf(function.linkageName());
      if (executions.isEmpty() && function.evidence() == Evidence.MISMATCHED) {
        return null;
      }
      sum += Unsigned.toDouble(executions.orElse(0));
    }
    return new double[] {sum};
  }
}
