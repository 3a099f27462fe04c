package dev.hotlens.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Visits the files below a folder, shallowest first, ignored build folders included. */
public final class TreeWalk {
  public static final int MAX_ENTRIES = 500_000;

  private static final Set<String> SKIPPED =
      Set.of(
          ".git",
          ".hg",
          ".svn",
          "node_modules",
          "CMakeFiles",
          ".fingerprint",
          "incremental",
          ".cache",
          ".venv");

  private TreeWalk() {}

  /**
   * Returns false if it stopped at the limit. Follows links only to folders at the top, such as
   * bazel-bin.
   */
  public static boolean visit(
      Path root, Monitor monitor, BiConsumer<Path, BasicFileAttributes> visitor) {
    Deque<Path> pending = new ArrayDeque<>(List.of(root));
    int entries = 0;
    while (!pending.isEmpty() && entries <= MAX_ENTRIES) {
      monitor.checkCancelled();
      entries +=
          list(
              root,
              pending.remove(),
              MAX_ENTRIES - entries,
              (entry, attributes) -> {
                if (attributes.isDirectory()) {
                  pending.add(entry);
                } else {
                  visitor.accept(entry, attributes);
                }
              });
    }
    return entries <= MAX_ENTRIES;
  }

  /**
   * One step of a walk from {@code root}: visits a folder's files, and the folders to enter.
   * Returns the number of entries, or stops and returns {@code room + 1}.
   */
  public static int list(
      Path root, Path folder, int room, BiConsumer<Path, BasicFileAttributes> visitor) {
    int entries = 0;
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      for (Path entry : listing) {
        if (++entries > room) {
          break;
        }
        BasicFileAttributes attributes = attributesIfVisited(root, entry);
        if (attributes != null) {
          visitor.accept(entry, attributes);
        }
      }
    } catch (IOException | DirectoryIteratorException unreadable) {
      // What cannot be listed cannot be used either.
    }
    return entries;
  }

  /** Null unless the entry is a file to visit or a folder to enter. */
  static @Nullable BasicFileAttributes attributesIfVisited(Path root, Path entry) {
    BasicFileAttributes attributes = attributesOf(entry, LinkOption.NOFOLLOW_LINKS);
    if (attributes != null && attributes.isSymbolicLink()) {
      Path target = LocalFiles.real(entry);
      Path realRoot = LocalFiles.real(root);
      boolean leadsOut = !target.startsWith(realRoot) && !realRoot.startsWith(target);
      attributes =
          leadsOut && (root.equals(entry.getParent()) || !Files.isDirectory(target))
              ? attributesOf(entry)
              : null;
    }
    return attributes != null
            && (attributes.isRegularFile() || (attributes.isDirectory() && isEntered(entry)))
        ? attributes
        : null;
  }

  /** The folder beside a recorded run holds copies, which must not pass for the originals. */
  static boolean isEntered(Path folder) {
    String name = folder.getFileName().toString();
    return !SKIPPED.contains(name) && !name.endsWith(".hotlens-run");
  }

  private static @Nullable BasicFileAttributes attributesOf(Path entry, LinkOption... options) {
    try {
      return Files.readAttributes(entry, BasicFileAttributes.class, options);
    } catch (IOException gone) {
      return null;
    }
  }
}
