package dev.hotlens.analysis.review;

import dev.hotlens.io.Notice;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two versions of some files.
 *
 * @param title what is compared, as in "changes since HEAD"
 * @param baseCommit null for a patch
 */
public record Diff(
    String title,
    @Nullable String baseCommit,
    List<File> files,
    List<Skipped> skipped,
    List<Notice> notices) {

  /** Paths are local, and differ for a renamed file. A text is null where the file is absent. */
  public record File(
      Path oldPath, Path path, @Nullable Document before, @Nullable Document after) {}

  /** A changed file with no lines to rank. */
  public record Skipped(Path path, String reason) {}

  static final String BINARY = "binary file";
}
