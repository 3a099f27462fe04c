package dev.hotlens.analysis.review;

import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Two versions of some files.
 *
 * @param title what is compared, as in "changes since HEAD"
 * @param gaps changed source that could not be read
 */
public record Diff(
    String title, List<File> files, List<Skipped> skipped, List<Gap> gaps, Reader unchanged) {

  /**
   * A changed source file. Paths are local, and differ if it was renamed. A text is null where the
   * file is absent.
   *
   * @param commits null for a patch
   */
  public record File(
      Path oldPath,
      Path path,
      @Nullable Document before,
      @Nullable Document after,
      @Nullable Commits commits) {}

  /**
   * The commits of the repository, or the submodule, that holds a file.
   *
   * @param head null for the working tree
   */
  public record Commits(String base, @Nullable String head) {}

  /** A changed file with no lines to rank. */
  public record Skipped(Path path, Reason reason) {}

  public enum Reason {
    NOT_SOURCE,
    BINARY,
    UNREADABLE,
    PATCH_DOES_NOT_FIT,
    NO_CODE,
    SAME_CODE,
    REARRANGED,
    RENAMED
  }

  /**
   * Reads files that the diff does not touch, as they are at its head. Absent ones are left out.
   */
  public interface Reader {
    Map<Path, Document> read(List<Path> files);
  }

  static Reader fromDisk(Map<Path, Document> unsaved) {
    return files -> {
      Map<Path, Document> texts = new HashMap<>();
      for (Path file : files) {
        byte[] bytes = unsaved.containsKey(file) ? null : LocalFiles.readIfPresent(file);
        Document text = bytes == null ? unsaved.get(file) : Document.of(bytes);
        if (text != null) {
          texts.put(file, text);
        }
      }
      return texts;
    };
  }
}
