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
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    String[] names = HostPaths.isWindows(folder) ? null : folder.toFile().list();
    if (names == null) {
      walk(folder);
      return;
    }
    // Names compare faster than whole paths, whose sort then finds little left to do.
    Arrays.sort(names);
    @Nullable Path[] plain = plainFilesAmong(folder, names);
    for (int i = 0; i < names.length; i++) {
      if (plain[i] != null) {
        files.add(plain[i]);
      } else if (Files.isSymbolicLink(folder.resolve(names[i]))) {
        walk(folder.resolve(names[i]));
      } else {
        addFolder(folder.resolve(names[i]));
      }
    }
  }

  /** Null for other entries. Each takes a call to the system, and a folder may hold very many. */
  private static @Nullable Path[] plainFilesAmong(Path folder, String[] names) {
    File parent = folder.toFile();
    @Nullable Path[] plain = new Path[names.length];
    Parallel.forEach(
        names.length / ENTRIES_PER_TASK + 1,
        Monitor.NONE,
        () ->
            task -> {
              for (int i = task * ENTRIES_PER_TASK;
                  i < Math.min(names.length, (task + 1) * ENTRIES_PER_TASK);
                  i++) {
                if (!names[i].startsWith(".") && new File(parent, names[i]).isFile()) {
                  plain[i] = folder.resolve(names[i]);
                }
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
