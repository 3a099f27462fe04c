package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.HostPaths;
import dev.hotlens.io.LocalFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Says that what was recorded below one folder is below another here.
 *
 * @param recorded without a final slash; "." for all relative paths
 */
record Prefix(String recorded, Path local) {
  static Prefix of(String recorded, Path local) {
    String clean = SourceFile.join("", recorded);
    return new Prefix(clean.isEmpty() ? "." : clean.replaceFirst("/$", ""), local);
  }

  /** What the two paths have before their last {@code parts} parts, which are equal. */
  static Prefix between(String recorded, Path local, int parts) {
    int cut = recorded.length();
    Path folder = local;
    for (int i = 0; i < parts; i++) {
      cut = recorded.lastIndexOf('/', cut - 1);
      folder = requireNonNull(folder.getParent());
    }
    return new Prefix(cut < 0 ? "." : recorded.substring(0, cut), folder);
  }

  /** Null if the path is not below this prefix. */
  @Nullable Path apply(String path) {
    if (recorded.equals(".")) {
      return path.startsWith("/") || path.startsWith(":/", 1)
          ? null
          : LocalFiles.resolve(local, path);
    }
    if (!path.regionMatches(HostPaths.hasDrive(path), 0, recorded, 0, recorded.length())) {
      return null;
    }
    if (path.length() == recorded.length()) {
      return local;
    }
    return path.startsWith("/", recorded.length())
        ? LocalFiles.resolve(local, path.substring(recorded.length() + 1))
        : null;
  }

  // A record's own equals and hashCode are linked at run time, which costs start-up time.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Prefix prefix
        && recorded.equals(prefix.recorded)
        && local.equals(prefix.local);
  }

  @Override
  public int hashCode() {
    return recorded.hashCode() * 31 + local.hashCode();
  }
}
