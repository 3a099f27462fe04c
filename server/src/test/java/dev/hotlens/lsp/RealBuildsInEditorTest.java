package dev.hotlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.binary.RealBuild;
import dev.hotlens.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the editor says of folded code and of lines that #line has renamed. */
class RealBuildsInEditorTest {
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  @Test
  void renamedLinesHaveHintsAndLinksThatFollowAnEdit() throws IOException {
    Path file =
        box.write(
            "all.c",
            """
      volatile int s;
      #line 1 "work.c"
      __attribute__((noinline)) void work(void) {
        s = 1;
      }
      #line 1 "main.c"
      int main(void) {
        work();
      }
      """);
    box.sh("clang-22 -g all.c -o app");
    box.write("p.txt", "work:900:900\n 1: 900\nmain:5:1\n 1: 5 work:900\n");

    try (var editor = Editor.in(box.root())) {
      editor.open(file);
      editor.edit(file, 1, 0, "// new\n");

      assertThat(editor.hints(file)).isEqualTo(Map.of(5, "900", 9, "5"));
      assertThat(editor.hover(file, 4)).contains("Callers", "all.c#L9");
      assertThat(editor.hover(file, 9)).contains("all.c#L4");
    }
  }

  @Test
  void foldedCodeIsMarkedAndNeitherFunctionIsCalledTheHotOne() throws IOException {
    String body = "(int x) {\n  return x * x + 77;\n}\n";
    Path file =
        box.write(
            "a.c",
            "int unused"
                + body
                + "int busy"
                + body
                + "int main(int c, char **v) { return c > 5 ? unused(c) : busy(c); }\n");
    box.sh(
        "clang-22 -O1 -fno-inline -g -ffunction-sections -fuse-ld=lld-22 -Wl,--icf=all a.c -o app");
    var build = new RealBuild(box, "app");
    build.record(build.instructionsOf("busy"));

    try (var editor = Editor.in(box.root())) {
      editor.open(file);

      assertThat(editor.hints(file).get(2))
          .endsWith(" folded")
          .isEqualTo(editor.hints(file).get(5));
      assertThat(editor.lenses(file).get(1))
          .startsWith("folded: this or an identical function is hot");
      assertThat(editor.hover(file, 1)).contains("the linker gave it and busy one copy");
      assertThat(editor.hover(file, 5)).contains("**Folded**");
    }
  }
}
