package dev.hotlens.heat;

import dev.hotlens.io.Notice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a profile's counts went. {@code files} and {@code losses} add up to {@code total}.
 *
 * @param files the counts that reached a line (or, where a profile has no lines, a function)
 */
public record Attribution(long total, List<FileShare> files, List<Loss> losses) {
  /** A recording gives one share for each file and {@code library} that holds its code. */
  public record FileShare(RecordedFile file, long count, @Nullable String library) {
    public FileShare(RecordedFile file, long count) {
      this(file, count, null);
    }
  }

  /**
   * Counts that reached no source for one reason, with the functions or libraries, hottest first.
   */
  public record Loss(Notice reason, long count, List<Item> hottest) {}

  public record Item(String name, long count) {}
}
