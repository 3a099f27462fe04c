package dev.hotlens.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Comparator;

/**
 * The cache's folder of source texts, bounded in size and age. A program may have tens of
 * thousands, so unlike {@link CacheFolder#store} this does not list the folder for each. Safe for
 * any thread.
 */
public final class TextCache {
  public static final long MAX_BYTES = 512L << 20;
  private static final Duration MAX_AGE = Duration.ofDays(31);

  private final Path folder;
  private final long maxBytes;

  /** What may be written before the folder is measured again. */
  private long room;

  public TextCache(CacheFolder cache, long maxBytes) {
    folder = cache.path().resolve("texts");
    this.maxBytes = maxBytes;
  }

  public Path folder() {
    return folder;
  }

  /** Leaves out a file that would take over a quarter of the bound. */
  public void write(Path file, byte[] content) throws IOException {
    if (content.length <= maxBytes / 4) {
      makeRoom(content.length);
      Path draft = Files.createTempFile(folder, "draft", "");
      Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Drops what was used longest ago, and leaves a quarter of the bound free. */
  private synchronized void makeRoom(int bytes) throws IOException {
    if (room < bytes) {
      Files.createDirectories(folder);
      record Stored(File file, long used) {}
      long oldest = System.currentTimeMillis() - MAX_AGE.toMillis();
      long size = 0;
      for (Stored each :
          Folders.list(folder).stream()
              .map(path -> new Stored(path.toFile(), path.toFile().lastModified()))
              .sorted(Comparator.comparingLong(Stored::used).reversed())
              .toList()) {
        size += each.file.length();
        if (size > maxBytes / 4 * 3 || each.used < oldest) {
          var unused = each.file.delete();
        }
      }
      room = maxBytes / 4;
    }
    room -= bytes;
  }
}
