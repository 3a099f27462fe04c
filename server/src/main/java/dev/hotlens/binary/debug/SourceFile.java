package dev.hotlens.binary.debug;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A source file as debug info names it.
 *
 * @param path joined to its compilation folder, with forward slashes and no "." or inner ".."
 *     parts; it may still be relative
 * @param md5 of the text that was compiled, in lower-case hex, if recorded. A PDB may have a SHA-1
 *     or SHA-256 in its place, which the length tells
 */
public record SourceFile(String path, @Nullable String md5) {
  /** The path as {@link #path} has it; an absolute {@code name} ignores the folder. */
  public static String join(String folder, String name) {
    String own = name.replace('\\', '/');
    boolean absolute = own.startsWith("/") || own.startsWith(":/", 1);
    String whole = absolute || folder.isEmpty() ? own : folder.replace('\\', '/') + "/" + own;
    if (!whole.contains("./") && !whole.contains("//") && !whole.endsWith(".")) {
      return whole;
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : whole.split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return (whole.startsWith("/") ? "/" : "") + String.join("/", parts);
  }

  /** How many last parts two paths have in common. */
  public static int sharedEnding(String one, String other) {
    String[] a = one.split("/", -1);
    String[] b = other.split("/", -1);
    int shared = 0;
    while (shared < Math.min(a.length, b.length)
        && a[a.length - 1 - shared].equals(b[b.length - 1 - shared])) {
      shared++;
    }
    return shared;
  }

  public String baseName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  // A record's own equals and hashCode are linked at run time, and slow until they are compiled.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceFile file
        && path.equals(file.path)
        && Objects.equals(md5, file.md5);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }
}
