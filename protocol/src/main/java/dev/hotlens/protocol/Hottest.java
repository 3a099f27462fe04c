package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A workspace folder's hottest code, hottest first. A file's spot stands on its hottest line. */
public record Hottest(List<Spot> functions, List<Spot> lines, List<Spot> files) {
  /** {@code limit} is for each list, and 50 by default. */
  public record Params(@Nullable String folder, @Nullable Integer limit) {}
}
