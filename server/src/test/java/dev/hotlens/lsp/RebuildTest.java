package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.FolderParams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counts in the editor after the file has changed on disk, in a folder without git. */
class RebuildTest {
  @Test
  void theDemosCountsStayOnTheirStatementsWhenItIsEditedAndRebuilt(@TempDir Path folder)
      throws IOException {
    var box = new Sandbox(folder.resolve("demo")).with("demo");
    box.sh("touch -d '1 minute ago' src/* bin/* profiles/*");
    Path file = box.path("src/request.c");
    try (var editor = Editor.in(box.root())) {
      editor.open(file);
      Map<Integer, String> before = editor.hints(file);
      assertThat(before).containsEntry(22, "53K");

      editor.edit(file, 22, 0, "\n  // Copies the path.\n");
      box.edit("src/request.c", "  for (; *at", "\n  // Copies the path.\n  for (; *at");
      box.sh("clang-22 -O1 -g src/*.c -o new && mv new bin/logstats");
      await(editor.execute(Commands.RELOAD, new FolderParams(null)));

      assertThat(editor.hints(file))
          .isEqualTo(
              before.entrySet().stream()
                  .collect(
                      Collectors.toMap(
                          hint -> hint.getKey() + (hint.getKey() < 22 ? 0 : 2),
                          Map.Entry::getValue)));
      assertThat(editor.lenses(file)).containsKeys(12, 41, 50);
    }
    assertThat(box.run("doctor src/request.c --root ./").out())
        .doesNotContain("confirmed by the checksum")
        .contains("built again after the profile");
  }

  @Test
  void aFileThatGrewUnseenHasItsLensesAndReplayedHints(@TempDir Path folder) throws IOException {
    var box = new Sandbox(folder.resolve("work"));
    String functions =
        """
        volatile int sink;
        void rare(int i) {
          sink = i;
        }
        void often(int i) {
          sink += i;
        }
        int main(void) {
          for (int i = 0; i < 700; i++)
            often(i);
          rare(1);
        }
        """;
    box.write("main.c", functions);
    box.write(
        "compile_commands.json",
        "[{\"directory\": \"%s\", \"file\": \"main.c\", \"command\": \"clang-22 -g -fprofile-generate -c main.c\"}]"
            .formatted(box.root()));
    box.sh("clang-22 -g -fprofile-generate main.c -o app && ./app");
    Path file = box.write("main.c", "// A line of the licence.\n".repeat(12) + functions);

    try (var editor = Editor.in(box.root())) {
      editor.open(file);
      await(editor.execute(Commands.REPLAY, new FileParams(Editor.uri(file))));

      eventually(
          () -> assertThat(editor.hints(file)).containsEntry(15, "~1").containsEntry(18, "~700"));
      Map<Integer, String> lenses = editor.lenses(file);
      assertThat(lenses).containsOnlyKeys(14, 17, 20);
      assertThat(lenses.get(14)).endsWith("1 call");
      assertThat(lenses.get(17)).endsWith("700 calls");
    }
  }
}
