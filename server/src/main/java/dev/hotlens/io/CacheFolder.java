package dev.hotlens.io;

import java.nio.file.Path;

/** Where Hotlens keeps what it can make again. The folder may not exist yet. */
public final class CacheFolder {
  private CacheFolder() {}

  public static Path path() {
    String own = System.getenv("HOTLENS_CACHE");
    if (own != null && !own.isEmpty()) {
      return Path.of(own).toAbsolutePath();
    }
    String shared = System.getenv("XDG_CACHE_HOME");
    return shared == null || shared.isEmpty()
        ? Path.of(System.getProperty("user.home"), ".cache", "hotlens")
        : Path.of(shared, "hotlens");
  }
}
