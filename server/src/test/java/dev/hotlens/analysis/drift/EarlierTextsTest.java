package dev.hotlens.analysis.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.Folders;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TextCache;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlierTextsTest {
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000);

  /** A listing of the cache would delete the expired file. */
  @Test
  void keepingAnotherTextDoesNotListTheCacheAgain(@TempDir Path folder) throws IOException {
    var box = new Sandbox(folder).with("builds");
    Snapshot snapshot =
        WorkspaceLoader.load(
            Snapshot.empty(box.root(), box.environment()),
            Settings.ofFiles(List.of("profiles/plain.txt"), List.of("bin/plain")),
            Monitor.NONE);
    Path cache = new TextCache(snapshot.environment().cache(), TextCache.MAX_BYTES).folder();
    var texts = new EarlierTexts(snapshot, snapshot.active(), snapshot.active().binaries());
    texts.of(Files.setLastModifiedTime(box.write("first.h", "#define A 1\n"), LONG_AGO));
    Path expired = Files.setLastModifiedTime(Files.createFile(cache.resolve("expired")), LONG_AGO);
    int before = Folders.list(cache).size();

    texts.of(Files.setLastModifiedTime(box.write("second.h", "#define B 2\n"), LONG_AGO));

    assertThat(Folders.list(cache)).contains(expired).hasSize(before + 1);
  }
}
