package dev.hotlens.protocol;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A function, line or file in a list.
 *
 * @param label short enough for a row
 * @param description the count and grade, ready to show
 * @param tooltip the full name and place
 * @param uri null if the source is not at hand
 * @param share of the whole profile, from 0 to 1
 * @param heat hot, warm, cold or unknown
 * @param level as in {@link HeatBands.Band}; null if the heat is unknown
 * @param columns the description in parts, for a function in a ranking of the whole program
 */
public record Spot(
    String label,
    String description,
    String tooltip,
    @Nullable String uri,
    int line,
    BigInteger count,
    double share,
    String heat,
    @Nullable String level,
    @Nullable Columns columns) {
  public Spot(
      String label,
      String description,
      String tooltip,
      @Nullable String uri,
      int line,
      BigInteger count,
      double share,
      String heat,
      @Nullable String level) {
    this(label, description, tooltip, uri, line, count, share, heat, level, null);
  }

  /**
   * The cells of a table's row, ready to show.
   *
   * @param self the share of the function's own code, whose {@code count} follows
   * @param total the share with all that it called; null if the profile cannot tell
   * @param where its file or library, and the user's line that calls it
   */
  public record Columns(String self, String count, @Nullable String total, String where) {}
}
