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
   */
  public record Params(
      String profile,
      String samples,
      @Nullable String output,
      @Nullable Boolean overwrite,
      @Nullable String strategy,
      @Nullable Double scaleFactor,
      @Nullable Integer llvmVersion) {}

  /** One function, ready to show. */
  public record Row(
      String function, String training, String production, String action, String reason) {}
}
