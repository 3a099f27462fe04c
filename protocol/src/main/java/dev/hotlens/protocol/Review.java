package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes since a base, unsaved ones included, hottest first. */
public record Review(String base, String summary, List<Change> changes, List<Note> notes) {
  /** The scheme of {@link Change#baseUri}. Open documents of this scheme get hints too. */
  public static final String REVISION_SCHEME = "hotlens-revision";

  /** {@code base} is the {@code reviewBase} setting by default. */
  public record Params(@Nullable String folder, @Nullable String base) {}

  /**
   * One run of changed lines.
   *
   * @param spot where it starts after the change, in a commit's text if a range of commits is
   *     reviewed; has no URI if the file was deleted
   * @param kind added, modified or deleted
   * @param baseUri the file as it was; null if it is new
   * @param baseLine where its hottest line was
   * @param hottestLine where its hottest line is
   * @param uses if its heat is that of lines which use a name that it defines, the hottest of those
   */
  public record Change(
      Spot spot,
      String kind,
      int endLine,
      boolean estimated,
      @Nullable String baseUri,
      int baseLine,
      int hottestLine,
      List<Spot> uses) {
    public Change(
        Spot spot,
        String kind,
        int endLine,
        boolean estimated,
        @Nullable String baseUri,
        int baseLine) {
      this(spot, kind, endLine, estimated, baseUri, baseLine, spot.line(), List.of());
    }
  }
}
