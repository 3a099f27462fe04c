package dev.hotlens.transform.merge;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.AtomicOutput;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.HostPaths;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Lists the regular files below a folder, following links, without the drafts of outputs. */
final class FolderListing {
  private static final int ENTRIES_PER_TASK = 512;

  private final List<Path> files = new ArrayList<>();

  private FolderListing() {}

  /** Sorted. */
  static List<Path> of(Path folder) {
    var listing = new FolderListing();
    try {
      listing.addFolder(folder);
    } catch (IOException e) {
      throw BadInputException.cannot("read", folder.toString(), e);
    } catch (UncheckedIOException e) {
      throw BadInputException.cannot("read", folder.toString(), requireNonNull(e.getCause()));
    }
    Collections.sort(listing.files);
    return listing.files;
  }

  /** {@link File} takes half the time of a walk, but tells no errors and sees no loops of links. */
  private void addFolder(Path folder) throws IOException {
    File[] entries = HostPaths.isWindows(folder) ? null : folder.toFile().listFiles();
    if (entries == null) {
      walk(folder);
      return;
    }
    boolean[] plain = plainFilesAmong(entries);
    for (int i = 0; i < entries.length; i++) {
      Path path = entries[i].toPath();
      if (plain[i]) {
        files.add(path);
      } else if (Files.isSymbolicLink(path)) {
        walk(path);
      } else {
        addFolder(path);
      }
    }
  }

  /** Each answer is a call to the system, and a folder may hold very many files. */
  private static boolean[] plainFilesAmong(File[] entries) {
    boolean[] plain = new boolean[entries.length];
    Parallel.forEach(
        entries.length / ENTRIES_PER_TASK + 1,
        Monitor.NONE,
        () ->
            task -> {
              for (int i = task * ENTRIES_PER_TASK;
                  i < Math.min(entries.length, (task + 1) * ENTRIES_PER_TASK);
                  i++) {
                plain[i] = !entries[i].getName().startsWith(".") && entries[i].isFile();
              }
            });
    return plain;
  }

  private void walk(Path start) throws IOException {
    try (Stream<Path> below =
        Files.find(
            start,
            Integer.MAX_VALUE,
            (path, attributes) -> attributes.isRegularFile() && !AtomicOutput.isDraft(path),
            FileVisitOption.FOLLOW_LINKS)) {
      below.forEach(files::add);
    }
  }
}
