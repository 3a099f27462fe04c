package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FolderParams;
import dev.hotlens.protocol.Hottest;
import dev.hotlens.protocol.Requests;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user builds, records and deletes from a shell, while the editor is open. */
class FollowingTheDiskTest {
  private static final String LOOP =
      "volatile int sink;\nint main(int c, char **v) {\n  for (int i = 0; i < 70 * c; i++)\n    sink = i;\n}\n";

  private Sandbox box;
  private Sandbox stock;

  @BeforeEach
  void makeSandboxes(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("my café"));
    stock = new Sandbox(folder.resolve("stock"));
  }

  private void take(String from, String to) {
    box.write(to, stock.bytes(from));
  }

  /** The source and the program of the recordings, and no recording yet. */
  private Path recordedProgram() {
    stock.with("recordings");
    List.of("src/app.c", "bin/app", "bin/libplugin.so").forEach(file -> take(file, file));
    return box.path("src/app.c");
  }

  private static void awaitStatus(Editor editor, String text) {
    eventually(() -> assertThat(editor.folder().text()).isEqualTo(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "{\"profiles\": \"**/*.afdo\"}"})
  void theFirstProfileIsFoundInAFolderThatWasEmpty(String settings) throws IOException {
    stock.with("demo");
    take("src/request.c", "src/request.c");
    box.write(".hotlens.json", settings);
    Files.createDirectories(box.path("build/release"));
    try (var editor = Editor.in(box.root())) {
      take("profiles/production.afdo", "build/release/runs/first.afdo");
      eventually(
          () ->
              assertThat(editor.folder().notes())
                  .anyMatch(note -> note.text().contains("no binary")));
      take("bin/logstats", "build/release/logstats");
      eventually(
          () -> assertThat(editor.hints(box.path("src/request.c"))).containsEntry(22, "53K"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "{\"profiles\": \"default.profraw\"}"})
  void theLastRunShowsUntilTheNextHasEnded(String settings) throws IOException {
    Path file = box.write("main.c", LOOP);
    box.write(".hotlens.json", settings);
    box.sh("clang-22 -g -fprofile-instr-generate -fcoverage-mapping main.c -o app");
    // An instrumented program empties its file when it starts.
    box.write("default.profraw", "");
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().text()).isEqualTo("default.profraw: waiting for the run…");
      box.sh("sh -c ./app");
      eventually(() -> assertThat(editor.hints(file)).containsEntry(4, "70"));

      box.write("default.profraw", "");
      awaitStatus(editor, "default.profraw: waiting for the run…");
      assertThat(editor.hints(file)).containsEntry(4, "70");
      box.sh("sh -c './app twice'");
      eventually(() -> assertThat(editor.hints(file)).containsEntry(4, "140"));
      assertThat(editor.messages).isEmpty();
    }
  }

  @Test
  void anEmptyFileThatIsLeftOverHidesNoProfile() throws IOException {
    box.with("demo").write(".hotlens.json", "{}");
    Files.setLastModifiedTime(
        box.path("profiles/production.afdo"), FileTime.from(Instant.now().plusSeconds(10)));
    Files.setLastModifiedTime(
        box.write("crashed.profraw", ""), FileTime.from(Instant.now().plusSeconds(20)));
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().text()).isEqualTo("production.afdo");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aRecordingIsReadWhenPerfHasClosedIt() throws IOException {
    Path file = recordedProgram();
    byte[] whole = stock.bytes("two-processes.perf.data");
    try (var editor = Editor.in(box.root())) {
      try (OutputStream perf = Files.newOutputStream(box.path("perf.data"))) {
        perf.write(whole, 0, 400);
        awaitStatus(editor, "perf.data: recording…");
        assertThat(editor.folder().recording()).isTrue();
        perf.write(whole, 400, whole.length - 400);
      }
      eventually(() -> assertThat(editor.hints(file)).containsKey(12));
      assertThat(editor.folder().text()).isEqualTo("perf.data");
      assertThat(editor.folder().notes()).noneMatch(note -> note.severity().equals("error"));
    }
  }

  @Test
  void aDamagedRecordingThatNobodyWritesIsAnError() throws IOException {
    recordedProgram();
    box.write("perf.data", Arrays.copyOf(stock.bytes("two-processes.perf.data"), 200));
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().state()).isEqualTo("error");
    }
  }

  @Test
  void theRunBeforeADeletedOneIsOfferedAndNotShown() throws IOException {
    Path file = recordedProgram();
    take("flat.perf.data", "perf.data.old");
    take("two-processes.perf.data", "perf.data");
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().text()).isEqualTo("perf.data");
      Files.delete(box.path("perf.data"));
      awaitStatus(editor, "No profile");
      assertThat(editor.hints(file)).isEmpty();
      eventually(
          () ->
              assertThat(editor.messages)
                  .anyMatch(text -> text.contains("perf.data.old is not shown")));

      editor.act(file, 1, "Load the older run");
      assertThat(editor.folder().text()).isEqualTo("perf.data.old");
      take("two-processes.perf.data", "perf.data");
      awaitStatus(editor, "perf.data");
    }
  }

  @Test
  void aDeletedProgramKeepsItsName() throws IOException {
    Path file = recordedProgram();
    take("two-processes.perf.data", "perf.data");
    box.sh("perf buildid-cache --add bin/app");
    try (var editor = Editor.in(box.root())) {
      Files.delete(box.path("bin/app"));
      await(editor.execute(Commands.RELOAD, new FolderParams(null)));
      assertThat(editor.hints(file)).containsKey(12);
      assertThat(editor.folder().profiles().get(0).description()).contains("of app");
      assertThat(editor.folder().notes())
          .noneMatch(note -> note.text().matches(".*\\p{XDigit}{38}.*"));
    }
  }

  @Test
  void anEditOfAClosedFileIsAnnounced() throws IOException {
    try (var editor = Editor.in(box.with("demo").root())) {
      int before = lineOfHashBytes(editor);
      verify(editor.client, timeout(20_000).atLeastOnce()).refreshCodeLenses();
      clearInvocations(editor.client);
      box.write("src/hash.h", "\n".repeat(5) + box.read("src/hash.h"));
      verify(editor.client, timeout(20_000).atLeastOnce()).refreshCodeLenses();
      assertThat(lineOfHashBytes(editor)).isEqualTo(before + 5);
    }
  }

  private static int lineOfHashBytes(Editor editor) {
    return editor.request(Requests.HOTTEST, new Hottest.Params(null, null)).functions().stream()
        .filter(spot -> spot.label().equals("hash_bytes"))
        .findFirst()
        .orElseThrow()
        .line();
  }
}
