package dev.hotlens.analysis.drift;

import dev.hotlens.io.FileStamps;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file of the program, as it was profiled and as it is now. */
final class Source {
  private static final Document EMPTY = Document.of("");

  final Path path;

  /** Null for a header that the binary does not mention. */
  final @Nullable ProfiledFile profiled;

  final SourceText before;

  /** Whether {@code before} only stands in for a text that was not found. */
  final boolean unknown;

  /** For each file that includes this one, the lines of its profiled text that do. */
  final Map<Source, List<Integer>> includers = new LinkedHashMap<>();

  private SourceText now;
  private Object readFrom = "";

  /** {@code before} is null if the profiled text is not known. */
  Source(Path path, @Nullable ProfiledFile profiled, @Nullable Document before) {
    this.path = path;
    this.profiled = profiled;
    unknown = before == null;
    this.before =
        new SourceText(
            path,
            before != null ? before : profiled != null ? profiled.profiledText() : read(path));
    now = this.before;
  }

  /** A file that the profiled build did not have. */
  static Source added(Path path) {
    return new Source(path, null, EMPTY);
  }

  /** Reads the file again if it has changed. {@code open} is its text in an editor. */
  void update(@Nullable Document open) {
    Object version = open != null ? open : FileStamps.of(path);
    if (!version.equals(readFrom)) {
      Document text = open != null ? open : read(path);
      now = before.hasSameLines(text) ? before : new SourceText(path, text);
      readFrom = version;
    }
  }

  SourceText now() {
    return now;
  }

  boolean isChanged() {
    return !now.equals(before);
  }

  /** Whether other files see what it defines. */
  boolean isShared() {
    return !includers.isEmpty() || CodeScanner.isHeader(path) || CodeScanner.isRust(path);
  }

  private static Document read(Path path) {
    byte[] bytes = LocalFiles.readIfPresent(path);
    return bytes == null ? EMPTY : Document.of(bytes);
  }
}
