package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What changed since the baseline, the greatest change first.
 *
 * @param summary one sentence on the whole run; null if there is no baseline that can be compared
 * @param libraries functions from outside the workspace, by their own cost
 * @param optimisations hot loops that are no longer vectorised, and hot calls no longer inlined
 */
public record Changes(
    @Nullable String summary,
    List<Note> notes,
    List<Row> functions,
    List<Row> libraries,
    List<Row> lines,
    List<Row> optimisations) {
  public Changes(
      @Nullable String summary,
      List<Note> notes,
      List<Row> functions,
      List<Row> libraries,
      List<Row> lines) {
    this(summary, notes, functions, libraries, lines, List.of());
  }

  /** {@code limit} is for each list, and 50 by default. */
  public record Params(@Nullable String folder, @Nullable Integer limit) {}

  /**
   * A function or a line.
   *
   * @param description the change, ready to show
   * @param uri null if the source is not at hand; for a library, that of the user's calling line
   * @param verdict faster, slower, new or gone
   */
  public record Row(
      String label,
      String description,
      String tooltip,
      @Nullable String uri,
      int line,
      String verdict) {}
}
