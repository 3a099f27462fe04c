package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Drift;
import dev.hotlens.protocol.Requests;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriftWatchTest {
  private static final Drift.Params BY_TEXT = new Drift.Params(null, null, null);

  @Test
  void lensesFollowUnsavedEditsAndAnExactAnswerLastsUntilTheNext(@TempDir Path folder)
      throws IOException {
    var box = new Sandbox(folder);
    Path header = box.write("step.h", "#define STEP(i) (sink = (i))\n");
    Path file =
        box.write(
            "main.c",
            "#include \"step.h\"\nvolatile int sink;\nint main(void) {\n  for (int i = 0; i < 700; i++) STEP(i);\n}\n");
    box.commit()
        .sh("clang-22 -g -fprofile-generate main.c -o app && LLVM_PROFILE_FILE=run.profraw ./app");
    try (var editor = Editor.in(box.root())) {
      editor.open(file);
      editor.open(header);
      assertThat(editor.request(Requests.DRIFT, BY_TEXT).label()).isNull();

      editor.edit(header, 1, 1, "#define STEP(i) (sink = -(i))\n");
      eventually(
          () ->
              assertThat(editor.lenses(file).get(3))
                  .contains(
                      "profile may be lost · 100% of all counts · it uses STEP, which changed"));
      assertThat(editor.request(Requests.DRIFT, BY_TEXT).label()).isEqualTo("Drift ≤ 100%");

      box.write("step.h", "#define STEP(i) (sink = -(i))\n");
      Path rebuilt = folder.resolve(".cache/new");
      box.sh("mkdir -p .cache && clang-22 -fprofile-generate main.c -o .cache/new");
      Drift exact =
          editor.request(Requests.DRIFT, new Drift.Params(null, Editor.uri(rebuilt), null));
      assertThat(exact.accuracy()).isEqualTo("exact");
      assertThat(exact.functions()).isEmpty();
      assertThat(editor.lenses(file).get(3)).doesNotContain("may be lost");

      editor.edit(file, 3, 0, "int more;\n");
      assertThat(editor.request(Requests.DRIFT, BY_TEXT).functions())
          .extracting(Drift.Function::line)
          .containsExactly(3);
    }
  }
}
