package dev.hotlens.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.editor.Hover;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A function, a path, a line of source and a revision that try to be markup, escapes or flags. */
class HostileTextTest {
  private static final String FILE = "[a](b) <i>|`x`.c";
  private static final String NAME = "<img/src=x>[click](command:quit)\u001b[2J{0}";
  private Sandbox box;

  @BeforeEach
  void build(@TempDir Path folder) {
    box = new Sandbox(folder);
    box.write(FILE, "int main(void) {\n  return \"</pre><script>\u001b[31m\"[0];\n}\n");
    box.sh("clang-22 -g -w *.c -o app");
    box.write("samples", "main:90:0\n 1: 90 " + NAME + ":50\n" + NAME + ":50:0\n 1: 50\n");
    box.commit().edit(FILE, "[0];", "[1] | `;");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "annotate --root ./",
        "review --root ./",
        "doctor --root ./",
        "show ./samples",
        "overlap ./samples ./samples --function=img"
      })
  void theTerminalGetsNoEscapeSequence(String command) {
    Tools.Result result = box.run(command);

    assertThat(result.out() + result.err()).contains("<").doesNotContain("\u001b");
  }

  @Test
  void htmlHasNoTagsButItsOwn() {
    assertThat(box.run("annotate --root ./ --format html").out())
        .contains("&lt;script&gt;")
        .doesNotContain("<script", "<i>", "<img", "http:", "https:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"review", "doctor"})
  void markdownHasThemOnlyInCodeOrEscaped(String command) {
    String markdown = box.run(command + " --root ./ --format markdown").out();

    String outsideCode =
        markdown.replaceAll("\\\\.", "").replaceAll("(`+)(?!`).*?(?<!`)\\1(?!`)", "");
    assertThat(markdown).contains("](");
    String ownMarkup = "\\[]\\([\\w%.]+#L\\d+\\)|</?details>|</?summary>";
    assertThat(outsideCode.replaceAll(ownMarkup, "")).doesNotContain("](", "<", "`");
  }

  @Test
  void aHoverMakesNoLinkOfAName() {
    var workspace =
        new WorkspaceView(
            WorkspaceLoader.load(
                Snapshot.empty(box.root(), box.environment()), Settings.NONE, Monitor.NONE),
            Map.of());

    String hover =
        Hover.of(
            new FileView(
                workspace, box.path(FILE), Document.of(LocalFiles.read(box.path(FILE))), null),
            2,
            List.of());

    assertThat(hover)
        .contains("click")
        .doesNotContain("[click](", "\u001b")
        .doesNotContainPattern("(?<!\\\\)<img");
  }

  @Test
  void sarifEncodesThePath() {
    assertThat(box.run("review --root ./ --format sarif").out())
        .contains("%5Ba%5D%28b%29%20%3Ci%3E%7C%60x%60.c");
  }

  @Test
  void aRevisionIsNoFlagForGit() {
    assertThat(box.failure("review --root ./ -- --output=./written")).contains("--output");
    box.attempt("annotate --root ./ --revision=--output=./written");

    assertThat(box.path("written")).doesNotExist();
  }
}
