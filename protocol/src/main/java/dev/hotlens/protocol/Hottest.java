package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A workspace folder's hottest code, hottest first. A file's spot stands on its hottest line, and a
 * library function's on the user's line that calls it.
 *
 * @param note why the functions are not ranked as was asked
 */
public record Hottest(
    List<Spot> functions, List<Spot> lines, List<Spot> files, @Nullable String note) {
  public Hottest(List<Spot> functions, List<Spot> lines, List<Spot> files) {
    this(functions, lines, files, null);
  }

  /**
   * What to list.
   *
   * @param limit for each list, and 50 by default
   * @param by "self" or "total" ranks the whole program's functions as {@code hotlens top} does;
   *     null ranks by heat, which is by total for a recording
   * @param inlined with {@code by}, lists inlined functions by themselves; null does so only if one
   *     symbol would otherwise hide most of the run
   */
  public record Params(
      @Nullable String folder,
      @Nullable Integer limit,
      @Nullable String by,
      @Nullable Boolean inlined) {
    public Params(@Nullable String folder, @Nullable Integer limit) {
      this(folder, limit, null, null);
    }
  }
}
