package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of a folder's profile no longer fits its code.
 *
 * @param lostShare from 0 to 1, with the part that could not be judged
 * @param accuracy exact or upper-bound
 * @param label a few words for a status bar; null if everything fits, or no compiler takes the
 *     profile
 * @param summary a sentence
 * @param functions those that lost their profile, hottest first
 */
public record Drift(
    double lostShare,
    String accuracy,
    @Nullable String label,
    String summary,
    List<Function> functions,
    List<Note> notes) {
  /**
   * Asks about a folder, or the first.
   *
   * @param newBinary an instrumented build of today's code, whose hashes give the exact answer
   * @param replay get those hashes by running the compiler, which the user must have asked for
   */
  public record Params(
      @Nullable String folder, @Nullable String newBinary, @Nullable Boolean replay) {}

  /**
   * One function, ready to show.
   *
   * @param state discarded, gone, edited or shifted
   * @param uri null if its source is not at hand
   * @param line 0-based
   */
  public record Function(
      String name,
      String state,
      double share,
      String description,
      String reason,
      @Nullable String uri,
      int line) {}
}
