package dev.hotlens.transform.generate;

import dev.hotlens.profile.perf.Selection;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What shapes a generated profile. The names are those of llvm-profgen's flags.
 *
 * @param contexts null to ignore call stacks
 */
public record GenerateOptions(
    Selection selection,
    List<Path> debugPaths,
    boolean updateTotalSamples,
    boolean fillZeroForAllFunctions,
    boolean populateSymbolList,
    boolean trimCold,
    @Nullable Contexts contexts) {
  /**
   * How calling contexts are shaped.
   *
   * @param recursion the longest cycle of frames that is folded; negative for any
   * @param maxDepth the most frames that a context keeps; negative for all
   * @param coldDepth the frames that a cold context keeps; 0 to leave cold contexts alone
   */
  public record Contexts(
      boolean nested, boolean copyToBase, int recursion, int maxDepth, int coldDepth) {}

  public static final GenerateOptions DEFAULT =
      new GenerateOptions(
          Selection.DEFAULT,
          List.of(),
          false,
          false,
          false,
          false,
          new Contexts(true, false, -1, -1, 1));

  public GenerateOptions withoutContexts() {
    return new GenerateOptions(
        selection,
        debugPaths,
        updateTotalSamples,
        fillZeroForAllFunctions,
        populateSymbolList,
        trimCold,
        null);
  }
}
