package dev.hotlens.transform.merge;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.AtomicOutput;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.HostPaths;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists the regular files below a folder, following links, without the drafts of outputs. */
final class FolderListing {
  private final NavigableSet<Path> files = new TreeSet<>();

  private FolderListing() {}

  static NavigableSet<Path> of(Path folder) {
    var listing = new FolderListing();
    try {
      listing.addFolder(folder);
    } catch (IOException e) {
      throw BadInputException.cannot("read", folder.toString(), e);
    } catch (UncheckedIOException e) {
      throw BadInputException.cannot("read", folder.toString(), requireNonNull(e.getCause()));
    }
    return listing.files;
  }

  /** {@link File} takes half the time of a walk, but tells no errors and sees no loops of links. */
  private void addFolder(Path folder) throws IOException {
    File[] entries = HostPaths.isWindows(folder) ? null : folder.toFile().listFiles();
    if (entries == null) {
      walk(folder);
      return;
    }
    for (File entry : entries) {
      Path path = entry.toPath();
      if (!entry.getName().startsWith(".") && entry.isFile()) {
        files.add(path);
      } else if (Files.isSymbolicLink(path)) {
        walk(path);
      } else {
        addFolder(path);
      }
    }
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
