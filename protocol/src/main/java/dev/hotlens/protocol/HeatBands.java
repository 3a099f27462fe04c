package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The graded heat of a document, to paint beside the code.
 *
 * @param version of the open document that the lines are for
 */
public record HeatBands(@Nullable Integer version, List<Band> bands) {
  /**
   * The lines of one level, ascending.
   *
   * @param level hottest, hotter, hot, warm, cold or stale
   */
  public record Band(String level, List<Integer> lines) {}
}
