package dev.hotlens.analysis.review;

import dev.hotlens.heat.Heat;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One run of changed code.
 *
 * @param share the part of the whole run that it touches, from 0 to 1
 * @param indirect null unless it defines a name that profiled lines use
 * @param profiled whether the profile has anything on its file or its uses
 */
public record Change(
    Diff.File file,
    Extent extent,
    Focus focus,
    CodeHeat heat,
    double share,
    @Nullable Indirect indirect,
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

  /** A side without lines stands on the line that follows the place. */
  public record Extent(Kind kind, Lines lines, Lines oldLines) {}

  /** The hottest changed line, or else the first: where it is now, and where it was. */
  public record Focus(int line, int oldLine, String text, @Nullable Function function) {}

  public record Function(String name, CodeHeat heat) {}

  /**
   * The lines that a change reaches through a name.
   *
   * @param uses hottest first; never empty
   * @param decides whether the change's heat is that of the first use, not of its own lines
   */
  public record Indirect(String name, List<Use> uses, boolean decides) {}

  /** A line that uses a changed name, as it stands after the change. */
  public record Use(Path file, int line, String text, CodeHeat heat) {}

  static final Comparator<Change> HOTTEST_FIRST =
      Comparator.comparing(Change::heat, CodeHeat.MOST_CONCERN_FIRST)
          .thenComparing(
              change ->
                  change.focus.function == null ? CodeHeat.UNKNOWN : change.focus.function.heat,
              CodeHeat.MOST_CONCERN_FIRST)
          .thenComparing(change -> change.file.path())
          .thenComparingInt(change -> change.extent.lines.start);

  public boolean is(Heat wanted) {
    return heat.heat() == wanted;
  }

  public boolean isIndirect() {
    return indirect != null && indirect.decides;
  }

  public List<Use> uses() {
    return indirect == null ? List.of() : indirect.uses;
  }
}
