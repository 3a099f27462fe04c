package dev.hotlens.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Names and reads files on this machine. */
public final class LocalFiles {
  private LocalFiles() {}

  /** Resolves links. For a file that does not exist, it resolves the folders that do. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    try {
      return absolute.toRealPath();
    } catch (IOException absent) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
    }
  }

  /** The one name that a file goes by: below the root as the user spells that, if it is there. */
  public static Path canonical(Path root, Path path) {
    return canonical(root, real(root), path);
  }

  /** For a caller that names many files, and so keeps the {@linkplain #real real} root. */
  public static Path canonical(Path root, Path realRoot, Path path) {
    Path real = real(path);
    if (real.startsWith(realRoot)) {
      return root.equals(realRoot) ? real : root.resolve(realRoot.relativize(real));
    }
    return path.normalize().startsWith(root) ? path.normalize() : real;
  }

  /** Relative to the root, with forward slashes, if the file is below it. */
  public static String nameOf(Path root, Path file) {
    return file.startsWith(root)
        ? HostPaths.withSlashes(root, root.relativize(file).toString())
        : file.toString();
  }

  /** When the file was last written; 0 if it is not there. */
  public static long modifiedMillis(Path file) {
    try {
      return Files.getLastModifiedTime(file).toMillis();
    } catch (IOException absent) {
      return 0;
    }
  }

  public static byte[] read(Path file) {
    return InputFile.open(file).readAll().array();
  }

  /** The content of a regular file; null if there is none or it cannot be read. */
  public static byte @Nullable [] readIfPresent(Path file) {
    try {
      return Files.isRegularFile(file) ? read(file) : null;
    } catch (BadInputException unreadable) {
      return null;
    }
  }

  /** Resolves a path that a user or a binary gave; null if the text cannot be a path here. */
  public static @Nullable Path resolve(Path folder, String path) {
    try {
      return folder.resolve(path).normalize();
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
