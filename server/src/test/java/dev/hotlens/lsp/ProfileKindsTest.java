package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.when;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Review;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The kinds of profile, binary and checkout that the demo lacks. */
class ProfileKindsTest {
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private Editor open(String fixture, String profile, String binary) throws IOException {
    box.with(fixture)
        .write(
            ".hotlens.json",
            "{\"profiles\": [\"%s\"], \"binaries\": [\"%s\"], \"hints\": {\"format\": \"exact\"}}"
                .formatted(profile, binary));
    return Editor.in(box.commit().root());
  }

  @ParameterizedTest
  @CsvSource({
    "profiles/probes.txt,bin/probes,~\\d\\S*",
    "profiles/plain.txt,bin/macho-universal,\\d\\S*"
  })
  void probesAndMachOReachHintsAndReviews(String profile, String binary, String hint)
      throws IOException {
    try (var editor = open("builds", profile, binary)) {
      Path file = box.path("src/digest.c");
      editor.open(file);
      assertThat(editor.hints(file).get(22)).matches(hint);

      editor.edit(file, 22, 1, "    if (i % 2 == 0)\n");

      assertThat(editor.request(Requests.REVIEW, new Review.Params(null, null)).summary())
          .endsWith("1 hot");
    }
  }

  @Test
  void aPathThatFitsTwoFilesIsPutToTheUser() throws IOException {
    box.with("builds")
        .write(
            ".hotlens.json",
            "{\"profiles\": [\"profiles/plain.txt\"], \"binaries\": [\"bin/plain\"]}");
    box.sh("mkdir one two && cp -R src one && mv src two");
    try (var editor = Editor.in(box.root())) {
      when(editor.client.showMessageRequest(any()))
          .thenAnswer(
              call ->
                  CompletableFuture.completedFuture(
                      call.<ShowMessageRequestParams>getArgument(0).getActions().get(1)));

      editor.open(box.path("two/src/digest.c"));

      eventually(() -> assertThat(editor.hints(box.path("two/src/digest.c"))).containsKey(22));
      assertThat(editor.hints(box.path("one/src/digest.c"))).isEmpty();
    }
  }

  @Test
  void aTemplatesHoverHasEachInstantiation() throws IOException {
    try (var editor = open("counters", "profiles/coverage-22.profraw", "bin/coverage-22")) {
      assertThat(editor.hover(box.path("src/shapes.h"), 4)).contains("int", "double");
      assertThat(editor.lenses(box.path("src/shapes.h")).get(3)).contains("2 instantiations");
    }
  }

  @Test
  void anIrLensHasItsIndirectCallTargetsInTheHover() throws IOException {
    try (var editor = open("counters", "profiles/ir-22.profraw", "bin/ir-22")) {
      assertThat(editor.hover(box.path("src/shapes.cpp"), 26))
          .containsSubsequence("200", "square", "100", "circle");
    }
  }

  @Test
  void aRecordingCanBeSeenInOneCallingContext() throws IOException {
    try (var editor = open("recordings", "two-processes.perf.data", "bin/app")) {
      Path file = box.path("src/app.c");
      editor.act(file, 12, "Show only from");

      assertThat(editor.lenses(file).get(10)).contains("lines only from");
      long all =
          Long.parseLong(
              Annotated.expected("recordings/expected/two-processes.lines.tsv", 3)
                  .get("src/app.c:12"));
      assertThat(Long.parseLong(editor.hints(file).get(12).replaceFirst(".*?(\\d+) total", "$1")))
          .isBetween(1L, all - 1);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aReplayRunsAfterAClickOrTheUsersSetting(boolean click) throws IOException {
    Path file =
        box.write(
            "main.c",
            "volatile int sink;\nint main(void) {\n  for (int i = 0; i < 700; i++)\n    sink = i;\n}\n");
    box.write(
        "compile_commands.json",
        "[{\"directory\": \"%s\", \"file\": \"main.c\", \"command\": \"clang-22 -g -fprofile-generate -c main.c\"}]"
            .formatted(box.root()));
    box.sh("clang-22 -g -fprofile-generate main.c -o app && ./app");
    try (var editor = Editor.in(box.root())) {
      editor.open(file);
      assertThat(editor.lenses(file).get(2)).contains("replay");
      assertThat(editor.hints(file)).isEmpty();

      if (click) {
        await(editor.execute(Commands.REPLAY, new FileParams(Editor.uri(file))));
      } else {
        editor.configure("{\"replay\": true}");
      }

      eventually(() -> assertThat(editor.hints(file)).containsEntry(4, "~700"));
      assertThat(editor.lenses(file).get(2)).endsWith("1 call");
    }
  }
}
