package dev.hotlens.io;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Where Hotlens keeps what it can make again. The folder may not exist yet. */
public record CacheFolder(Path path) {

  /** Writes a file of the cache, and drops its neighbours that are older than a month. */
  public static void store(Path file, byte[] content) {
    Path folder = requireNonNull(file.getParent());
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw BadInputException.cannot("write", file.toString(), e);
    }
    long oldest = System.currentTimeMillis() - Duration.ofDays(31).toMillis();
    Folders.list(folder).stream()
        .map(Path::toFile)
        .filter(old -> old.lastModified() < oldest)
        .forEach(File::delete);
    AtomicOutput.write(file, Monitor.NONE, out -> out.write(content));
  }
}
