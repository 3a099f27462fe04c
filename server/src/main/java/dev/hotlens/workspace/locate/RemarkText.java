package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.Document;
import dev.hotlens.text.LineMap;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The version of a source file that some remarks were made on. Safe for any thread. */
public final class RemarkText {
  /**
   * Where a line stands now.
   *
   * @param line 0 if it is gone
   * @param stale it was edited since
   */
  public record Position(int line, boolean stale) {}

  private final Path path;
  private final Document document;
  private final @Nullable ProfiledFile sameAs;
  private @Nullable LineMap last;

  /**
   * @param sameAs null unless this is the file's profiled text
   */
  RemarkText(Path path, Document document, @Nullable ProfiledFile sameAs) {
    this.path = path;
    this.document = document;
    this.sameAs = sameAs;
  }

  public Path path() {
    return path;
  }

  public Document document() {
    return document;
  }

  public boolean wasProfiled() {
    return sameAs != null;
  }

  /** Carries lines to an open text or, for null, to the file on disk. */
  public IntFunction<Position> follow(@Nullable Document open) {
    if (sameAs != null) {
      TrackedFile tracked = open == null ? sameAs.trackOnDisk() : sameAs.track(open);
      return line -> new Position(tracked.currentLine(line), tracked.isStale(line));
    }
    LineMap lines =
        mapTo(
            open != null
                ? open
                : Document.of(requireNonNullElse(LocalFiles.readIfPresent(path), new byte[0])));
    return line -> new Position(lines.newLine(line), lines.isEdited(line));
  }

  private synchronized LineMap mapTo(Document now) {
    if (last == null || !now.isVersionOf(last.after())) {
      last = LineMap.between(path, document, now);
    } else if (!now.equals(last.after())) {
      last = last.followedBy(now);
    }
    return last;
  }
}
