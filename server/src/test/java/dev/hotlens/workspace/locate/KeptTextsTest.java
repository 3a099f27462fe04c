package dev.hotlens.workspace.locate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.Folders;
import dev.hotlens.io.Md5;
import dev.hotlens.vcs.History.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptTextsTest {
  private static Version textOf(int letter) {
    byte[] bytes = new byte[1_000];
    Arrays.fill(bytes, (byte) letter);
    return new Version("", Instant.EPOCH, bytes);
  }

  @Test
  void theCacheStaysWithinItsBoundAndHasTheNewestText(@TempDir Path folder) {
    var kept = new KeptTexts(new CacheFolder(folder), 20_000);
    for (int i = 0; i < 100; i++) {
      kept.keep("build", Path.of("f" + i), textOf(i));
    }

    assertThat(
            Folders.list(folder.resolve("texts")).stream()
                .mapToLong(file -> file.toFile().length())
                .sum())
        .isBetween(10_000L, 20_000L);
    assertThat(kept.foundFor("build", List.of(Path.of("f99"))))
        .extracting(Version::bytes)
        .isEqualTo(textOf(99).bytes());
  }

  @Test
  void aDamagedCopyIsNotUsed(@TempDir Path folder) throws IOException {
    var kept = new KeptTexts(new CacheFolder(folder));
    kept.keep("build", Path.of("a.c"), textOf('a'));
    Files.writeString(folder.resolve("texts").resolve(Md5.hex(textOf('a').bytes())), "aa");

    assertThat(kept.versionsOf(List.of(Path.of("a.c")))).isEmpty();
  }
}
