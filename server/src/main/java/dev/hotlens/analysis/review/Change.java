package dev.hotlens.analysis.review;

import dev.hotlens.heat.Heat;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One run of changed code. A side without lines stands on the line that follows the place.
 *
 * @param text of its hottest line, or else of its first
 * @param function the one that holds that line, if the profile knows it
 * @param profiled whether the profile has anything on the file
 */
public record Change(
    Diff.File file,
    Kind kind,
    Lines lines,
    Lines oldLines,
    Touch touch,
    String text,
    @Nullable Function function,
    boolean profiled) {

  public enum Kind {
    ADDED,
    MODIFIED,
    DELETED;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** 1-based and inclusive. */
  public record Lines(int start, int end) {}

  public record Function(String name, Touch touch) {}

  static final Comparator<Change> HOTTEST_FIRST =
      Comparator.comparing(Change::touch, Touch.MOST_CONCERN_FIRST)
          .thenComparing(
              change -> change.function == null ? Touch.UNKNOWN : change.function.touch,
              Touch.MOST_CONCERN_FIRST)
          .thenComparing(change -> change.file.path())
          .thenComparingInt(change -> change.lines.start);

  public Heat heat() {
    return touch.heat();
  }
}
