package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a supplement does to each function that is hot in production.
 *
 * @param changed how many functions it lifts
 * @param outcome null if nothing was written
 */
public record Supplement(List<Row> rows, int changed, List<Note> notes, @Nullable Outcome outcome) {
  /**
   * Lifts the functions of an instrumentation profile that samples show to be hot.
   *
   * @param output null for a dry run
   * @param strategy llvm (the default) or entry-count, which takes a {@code scaleFactor}
   * @param moreRuns training runs that are merged with {@code profile} first
   * @param moreSamples files that are added to {@code samples} first
   * @param minCounters the llvm strategy leaves functions with fewer counters alone; 10 by default
   */
  public record Params(
      String profile,
      String samples,
      @Nullable String output,
      @Nullable Boolean overwrite,
      @Nullable String strategy,
      @Nullable Double scaleFactor,
      @Nullable Integer llvmVersion,
      @Nullable List<String> moreRuns,
      @Nullable List<String> moreSamples,
      @Nullable Integer minCounters) {
    /** For one training run and one file of samples. */
    public Params(
        String profile,
        String samples,
        @Nullable String output,
        @Nullable Boolean overwrite,
        @Nullable String strategy,
        @Nullable Double scaleFactor,
        @Nullable Integer llvmVersion) {
      this(
          profile,
          samples,
          output,
          overwrite,
          strategy,
          scaleFactor,
          llvmVersion,
          null,
          null,
          null);
    }

    /** The same supplement, written to a file that must not exist yet. */
    public Params into(String uri) {
      return new Params(
          profile,
          samples,
          uri,
          false,
          strategy,
          scaleFactor,
          llvmVersion,
          moreRuns,
          moreSamples,
          minCounters);
    }
  }

  /** One function, ready to show. */
  public record Row(
      String function, String training, String production, String action, String reason) {}
}
