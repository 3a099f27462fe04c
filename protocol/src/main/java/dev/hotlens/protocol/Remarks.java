package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler could not optimise in hot code, hottest first.
 *
 * @param summary a sentence; null if no remarks could be read, and the notes then say why
 */
public record Remarks(@Nullable String summary, List<Row> remarks, List<Note> notes) {
  /** {@code limit} is 100 by default. */
  public record Params(@Nullable String folder, @Nullable Integer limit) {}

  /**
   * One miss, ready to show.
   *
   * @param topic loop, call, load, spill or other
   * @param reasons in the compiler's words
   * @param advice null if there is none for this cause
   * @param line 0-based
   * @param doubtful its line was edited since, or it is of another build than the profile
   */
  public record Row(
      String label,
      String description,
      String topic,
      List<String> reasons,
      @Nullable String advice,
      String uri,
      int line,
      boolean doubtful) {}
}
