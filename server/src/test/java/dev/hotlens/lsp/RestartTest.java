package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Folders;
import dev.hotlens.protocol.ActivateParams;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.DoctorParams;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.FolderParams;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.SelectParams;
import dev.hotlens.protocol.Status;
import dev.hotlens.workspace.record.PageFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the user chose by commands holds when the editor starts another server. */
class RestartTest {
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  @Test
  void theSelectionAndTheShownProfileHold() throws IOException {
    try (var editor = Editor.in(box.with("demo").root())) {
      await(editor.execute(Commands.SELECT_BINARY, new SelectParams(null, List.of("bin/*"))));
      await(
          editor.execute(
              Commands.SELECT_PROFILE,
              new SelectParams(
                  null, List.of("profiles/load-test-1.profraw", "profiles/crawler.afdo"))));
      assertThat(editor.folder().text()).isEqualTo("load-test-1.profraw");
      await(editor.execute(Commands.ACTIVATE, new ActivateParams(null, "sample")));
    }
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().text()).isEqualTo("crawler.afdo");
      assertThat(editor.folder().profiles()).hasSize(2);
    }
  }

  @Test
  void anUnloadHoldsUntilAReload() throws IOException {
    try (var editor = Editor.in(box.with("demo").root())) {
      await(editor.execute(Commands.UNLOAD, new FolderParams(null)));
    }
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().text()).isEqualTo("Unloaded");
      assertThat(editor.request(Requests.DOCTOR, new DoctorParams(null, null)).text())
          .contains("were unloaded");
      await(editor.execute(Commands.RELOAD, new FolderParams(null)));
    }
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().text()).isEqualTo("production.afdo");
    }
  }

  @Test
  void aDamagedStoreIsNoChoice() throws IOException {
    try (var editor = Editor.in(box.with("demo").root())) {
      await(editor.execute(Commands.UNLOAD, new FolderParams(null)));
    }
    Files.writeString(
        Folders.list(box.environment().cache().path().resolve("choices")).get(0),
        "{\"unloadedWith\": []}");
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().text()).isEqualTo("production.afdo");
    }
  }

  @Test
  void replayedCountsComeBackAndTheCompilerDoesNotRunUnasked() throws IOException {
    Path file =
        box.write(
            "main.c",
            "volatile int sink;\nint main(void) {\n  for (int i = 0; i < 700; i++)\n    sink = i;\n}\n");
    box.write("clang", "#!/bin/sh\necho ran >>runs.log\nexec clang-22 \"$@\"\n");
    box.write(
        "compile_commands.json",
        "[{\"directory\": \"%s\", \"file\": \"main.c\", \"command\": \"./clang -g -fprofile-generate -c main.c\"}]"
            .formatted(box.root()));
    box.sh("clang-22 -g -fprofile-generate main.c -o app && ./app && chmod +x clang");
    try (var editor = Editor.in(box.root())) {
      await(editor.execute(Commands.REPLAY, new FileParams(Editor.uri(file))));
    }
    String runs = box.read("runs.log");
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.hints(file)).containsEntry(4, "~700");
    }
    box.sh("sed -i s/-g/-g3/ compile_commands.json");
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.hints(file)).isEmpty();
      assertThat(editor.folder().notes())
          .anyMatch(note -> note.text().contains("replayed counts of main.c are gone"));
    }
    assertThat(box.read("runs.log")).isEqualTo(runs);
  }

  @Test
  void theReplayOfACargoWorkspacesMemberComesBackUntilItsManifestChanges() throws IOException {
    Tools.require("cargo");
    box.write("Cargo.toml", "[workspace]\nmembers = [\"app\"]\nresolver = \"2\"\n");
    box.write("app/Cargo.toml", "[package]\nname = \"app\"\nversion = \"0.1.0\"\n");
    Path file =
        box.write(
            "app/src/main.rs",
            "fn main() {\n    for i in 0..700 {\n        std::hint::black_box(i);\n    }\n}\n");
    box.sh(
        "env RUSTFLAGS='-Cprofile-generate -Ccodegen-units=1' CARGO_INCREMENTAL=0 cargo run -q --offline");
    try (var editor = Editor.in(box.root())) {
      await(editor.execute(Commands.REPLAY, new FileParams(Editor.uri(file))));
    }
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.hints(file)).containsEntry(3, "~700");
    }
    box.write("Cargo.toml", box.read("Cargo.toml") + "[profile.dev]\nopt-level = 2\n");
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.hints(file)).isEmpty();
    }
  }

  @Test
  void aClearedAutomaticBaselineStaysAwayUntilTheNextRun() throws IOException {
    PageFaults.in(box.root());
    box.run(PageFaults.RECORD + "./app");
    box.run(PageFaults.RECORD + "./app");
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().profiles()).anyMatch(Status.Profile::baseline);
      editor.act(box.path("a.c"), 1, "Stop comparing");
      assertThat(editor.folder().profiles()).noneMatch(Status.Profile::baseline);
    }
    try (var editor = Editor.in(box.root())) {
      assertThat(editor.folder().profiles()).noneMatch(Status.Profile::baseline);
      box.run(PageFaults.RECORD + "./app");
      Editor.eventually(
          () -> assertThat(editor.folder().profiles()).anyMatch(Status.Profile::baseline));
    }
  }
}
