package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A listing of the function that holds a line: each copy of it, the one with that line's most
 * samples first.
 *
 * @param focus the index of the line's hottest instruction in the first copy
 */
public record MachineCode(List<Row> rows, int focus) {
  /**
   * The line to list.
   *
   * @param syntax for x86: intel, the default, or att
   */
  public record Params(String uri, int line, @Nullable String syntax) {}

  /**
   * A line of the listing, ready to show.
   *
   * @param level hottest or hotter, against the other instructions; null for the rest
   * @param sources the line that it was made from, then each call through which that was inlined
   */
  public record Row(String text, @Nullable String level, List<LineParams> sources) {}
}
