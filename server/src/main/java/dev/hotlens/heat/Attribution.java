package dev.hotlens.heat;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a profile's counts went. {@code files} and {@code losses} add up to {@code total}.
 *
 * @param files the counts that reached a line (or, where a profile has no lines, a function)
 */
public record Attribution(long total, List<FileShare> files, List<Loss> losses) {
  public record FileShare(RecordedFile file, long count) {}

  /**
   * Counts that reached no source for one reason, with the functions or libraries, hottest first.
   */
  public record Loss(String reason, @Nullable String fix, long count, List<Item> hottest) {}

  public record Item(String name, long count) {}
}
