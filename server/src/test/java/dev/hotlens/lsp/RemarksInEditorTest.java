package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.RemarksProject;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Remarks;
import dev.hotlens.protocol.Requests;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemarksInEditorTest {
  private static final Remarks.Params LIST = new Remarks.Params(null, null);

  @Test
  void marksFollowUnsavedEditsAndARebuild(@TempDir Path folder) throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22");
    Path file = box.path("src/main.cpp");
    try (var editor = Editor.in(box.root())) {
      editor.open(file);
      assertThat(editor.request(Requests.REMARKS, LIST).remarks())
          .extracting(Remarks.Row::label)
          .containsExactly(
              "Loop not vectorised", "Loop not vectorised", "step not inlined", "Load repeated");

      editor.edit(file, 2, 0, "// new\n");
      assertThat(editor.hints(file))
          .containsEntry(11, "50K · ⚠ not vectorised")
          .containsEntry(18, "60K");
      assertThat(editor.hover(file, 11))
          .contains("call instruction cannot be vectorized (line 13)", "Move the call");

      String yaml = "build/out/main.opt.yaml";
      box.write(
          yaml,
          box.read(yaml)
              .replace("call instruction cannot be vectorized", "see [this](http://x) <img>"));
      eventually(() -> assertThat(editor.hints(file).get(11)).endsWith("(other build)"));
      assertThat(editor.hover(file, 11)).contains("\\[this\\]\\(http\\://x) \\<img\\>");

      box.write(yaml, "--- !Missed\n");
      Remarks damaged = editor.request(Requests.REMARKS, LIST);
      assertThat(damaged.notes().get(0).text()).startsWith(yaml + ": line 1");
      assertThat(editor.hints(file)).containsEntry(11, "50K");
    }
  }
}
