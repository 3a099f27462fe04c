package dev.hotlens.heat;

import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.List;

/** Marks the functions whose code the linker has folded with that of others. */
public final class Folds {
  private static final int MAX_NAMED = 3;

  private Folds() {}

  /**
   * Adds the traits, and a note that names the others.
   *
   * @param group all that share the code, the function too; empty if its code is its own
   * @param sharesSamples whether some of its counts may be another's
   */
  public static FunctionHeat mark(
      FunctionHeat heat, List<FunctionCode> group, boolean sharesSamples) {
    List<Notice> notes = new ArrayList<>(heat.notes());
    if (!group.isEmpty()) {
      notes.add(
          0,
          (sharesSamples ? Notice.info("binary.foldedSamples") : Notice.info("binary.folded"))
              .with("others", namesOfOthers(heat, group)));
    } else if (sharesSamples) {
      notes.add(0, Notice.info("binary.inlinedIntoFolded"));
    } else {
      return heat;
    }
    return new FunctionHeat(heat.source(), heat.evidence(), heat.counts(), heat.traits(), notes)
        .withTraitIf(true, FunctionHeat.Trait.FOLDED)
        .withTraitIf(sharesSamples, FunctionHeat.Trait.SHARES_SAMPLES);
  }

  private static String namesOfOthers(FunctionHeat heat, List<FunctionCode> group) {
    List<String> names =
        group.stream()
            .map(FunctionCode::function)
            .filter(
                other ->
                    other.line() != heat.line() || !other.linkageName().equals(heat.linkageName()))
            .map(SourceFunction::name)
            .distinct()
            .toList();
    String first = String.join(", ", names.subList(0, Math.min(names.size(), MAX_NAMED)));
    // Static functions of two files may have the same name and line.
    return names.isEmpty()
        ? "its namesake in another file"
        : names.size() > MAX_NAMED ? first + " and " + (names.size() - MAX_NAMED) + " more" : first;
  }
}
