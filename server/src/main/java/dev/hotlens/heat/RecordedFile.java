package dev.hotlens.heat;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A source file as a binary names it.
 *
 * @param path joined to its compilation folder, with forward slashes and no "." or inner ".."
 *     parts; it may still be relative
 * @param md5 of the text that was compiled, in lower-case hex, if recorded
 */
public record RecordedFile(String path, @Nullable String md5) {
  public String baseName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  // A record's own equals and hashCode are linked at run time, and slow until they are compiled.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RecordedFile file
        && path.equals(file.path)
        && Objects.equals(md5, file.md5);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }
}
