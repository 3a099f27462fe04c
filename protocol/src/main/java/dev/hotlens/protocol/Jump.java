package dev.hotlens.protocol;

import org.jspecify.annotations.Nullable;

/** Where to go, or why there is no such place. */
public record Jump(@Nullable Spot target, @Nullable String reason) {
  /**
   * From the cursor, which only {@code workspace} can do without.
   *
   * @param to workspace, file or function, for the hottest line there; next or previous hot line
   */
  public record Params(String to, @Nullable String uri, @Nullable Integer line) {}
}
