package dev.hotlens.transform.generate;

import dev.hotlens.profile.perf.Selection;
import org.jspecify.annotations.Nullable;

/**
 * What shapes a generated profile. The names are those of llvm-profgen's flags.
 *
 * @param markPreInlined tell the compiler to inline all that the profile has inlined
 * @param contexts null to ignore call stacks
 */
public record GenerateOptions(
    Selection selection,
    BinaryOptions binary,
    boolean updateTotalSamples,
    boolean fillZeroForAllFunctions,
    boolean populateSymbolList,
    boolean trimCold,
    boolean markPreInlined,
    Thresholds thresholds,
    Density density,
    @Nullable ContextOptions contexts) {

  public static final GenerateOptions DEFAULT =
      new GenerateOptions(
          Selection.DEFAULT,
          BinaryOptions.DEFAULT,
          false,
          false,
          false,
          false,
          false,
          Thresholds.DEFAULT,
          Density.DEFAULT,
          ContextOptions.DEFAULT);

  /** For the plainest profile: by lines, even if the binary has probes, and without contexts. */
  public GenerateOptions withoutContexts() {
    return flatBy(BinaryOptions.Correlation.LINES);
  }

  /** For what a {@link GccTarget} takes. */
  public GenerateOptions forGcc() {
    return flatBy(BinaryOptions.Correlation.LINES_FOR_GCC);
  }

  private GenerateOptions flatBy(BinaryOptions.Correlation correlation) {
    return new GenerateOptions(
        selection,
        binary.with(correlation),
        updateTotalSamples,
        fillZeroForAllFunctions,
        populateSymbolList,
        trimCold,
        markPreInlined,
        thresholds,
        density,
        null);
  }
}
