package dev.hotlens.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextCacheTest {
  /** Each listing deletes an expired file, so planting one before each write counts them. */
  @Test
  void theFolderIsListedOnceForEachQuarterOfTheBound(@TempDir Path folder) throws IOException {
    var cache = new TextCache(new CacheFolder(folder), 40_000);
    Path expired = Files.createDirectories(cache.folder()).resolve("expired");
    int listings = 0;

    for (int i = 0; i < 300; i++) {
      Files.setLastModifiedTime(Files.writeString(expired, ""), FileTime.fromMillis(1_000));
      cache.write(cache.folder().resolve("text" + i), new byte[100]);
      listings += Files.exists(expired) ? 0 : 1;
    }

    assertThat(listings).isEqualTo(3);
  }
}
