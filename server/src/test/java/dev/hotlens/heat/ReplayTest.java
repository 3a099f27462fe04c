package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  private static final String SOURCE =
      """
      #include "step.h"
      volatile int sink;
      static void rare(int i) {
        sink = -i;
      }
      int main(void) {
        for (int i = 0; i < 1000; i++) {
          sink = step(i);
          if (i % 10 == 0)
            rare(i);
          if (sink == 77777)
            sink = 0;
        }
        return 0;
      }
      """;

  private Sandbox box;

  @BeforeEach
  void writeSources(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("my café"));
    box.write("main.c", SOURCE);
    box.write("step.h", "static inline int step(int i) {\n  return i * 3 + 1;\n}\n");
  }

  private void train(String compiler, String flags, String entry) {
    box.sh(
        compiler
            + " "
            + flags
            + " -g -fprofile-generate main.c -o app && LLVM_PROFILE_FILE=run.profraw ./app");
    box.write(
        "compile_commands.json",
        "[{\"directory\": "
            + new JsonPrimitive(box.root().toString())
            + ", \"file\": \"main.c\", "
            + entry
            + "}]");
  }

  private static String command(String words) {
    return "\"command\": \""
        + words
        + " -g -fprofile-generate -MD -MF main.d -c main.c -o main.o\"";
  }

  @ParameterizedTest
  @ValueSource(strings = {"clang-14", "clang-22"})
  void unoptimisedLinesGetTheirCountsAndNothingIsWritten(String compiler) {
    train(compiler, "-O0", command("ccache " + compiler + " -O0"));
    String before = box.sh("ls -A");

    Annotated shown = box.annotate("--replay");

    assertThat(shown.counts())
        .containsEntry("main.c:4", "100")
        .containsEntry("main.c:8", "1000")
        .containsEntry("main.c:12", "0")
        .containsEntry("step.h:2", "1000");
    assertThat(shown.lines("accuracy")).containsEntry("main.c:8", "approximate");
    assertThat(shown.functions("calls")).containsEntry("main.c:3", "100");
    assertThat(box.sh("ls -A")).isEqualTo(before);
  }

  @Test
  void optimisedCodeShowsNoZero() {
    box.write("flags.rsp", "-O2\r\n-g\r\n");
    train(
        "clang-22",
        "-O2",
        "\"arguments\": [\"clang-22\", \"@flags.rsp\", \"-fprofile-generate\", \"-c\", \"main.c\"]");

    assertThat(box.annotate("--replay").counts())
        .containsEntry("main.c:8", "1000")
        .doesNotContainValue("0");
  }

  @Test
  void changedFlagsOrAMissingCompilerGiveTheReasonAndKeepTheLenses() {
    train("clang-22", "-O0", command("clang-22 -O2"));
    Annotated changed = box.annotate("main.c --replay");
    assertThat(changed.messages()).contains("warning", "flags");
    assertThat(changed.counts()).isEmpty();
    assertThat(changed.functions("count")).isEqualTo(box.annotate("main.c").functions("count"));

    train("clang-22", "-O0", command("clang-99 -O0"));
    assertThat(box.annotate("main.c --replay").messages()).contains("warning", "clang-99");
  }

  @Test
  void theSettingsFileCannotSwitchItOn() {
    train("clang-22", "-O0", command("clang-22 -O0"));
    box.write(".hotlens.json", "{\"replay\": true}");

    Annotated shown = box.annotate("");

    assertThat(shown.counts()).isEmpty();
    assertThat(shown.messages()).contains(".hotlens.json", "replay");
  }

  @Test
  void aCargoCrateIsReplayedWithoutADatabase() {
    Tools.require("cargo");
    box.write("Cargo.toml", "[package]\nname = \"app\"\nversion = \"0.1.0\"\nedition = \"2021\"\n");
    box.write(
        "src/main.rs",
        "mod util;\nfn main() {\n    for i in 0..1000 {\n        util::step(i);\n    }\n}\n");
    box.write(
        "src/util.rs",
        "pub fn step(i: u64) -> u64 {\n    if i % 10 == 0 {\n        return i * 2;\n    }\n    i + 1\n}\n");
    box.sh(
        "env RUSTFLAGS='-Cprofile-generate -Ccodegen-units=1' CARGO_INCREMENTAL=0 cargo run -q --offline");

    assertThat(box.annotate("--replay").counts())
        .containsEntry("src/util.rs:3", "100")
        .containsEntry("src/util.rs:5", "900")
        .containsEntry("src/main.rs:4", "1000");
  }

  @Test
  void aRemarkKeepsTheCountOfItsLineWhenItsFunctionGainsABranch() {
    String flags = "-O2 -fsave-optimization-record";
    box.write("main.c", "int rand(void);\n" + SOURCE.replace("rare(i);", "sink = rand();"));
    train("clang-22", flags, command("clang-22 " + flags));
    box.commit().edit("main.c", "return 0;", "if (sink == 7) sink = 1; return 0;");

    assertThat(box.run("remarks --root ./ --replay --all").out())
        .containsPattern(" 100 +main.c:11: missed: rand will not be inlined");
  }

  @Test
  void aReviewUsesTheReplayedLines() {
    train("clang-22", "-O0", command("clang-22 -O0"));
    box.commit().edit("main.c", "sink = -i;", "sink = -2 * i;");

    assertThat(box.run("review --root ./ --replay --format json").out())
        .contains("\"startLine\":4", "\"count\":100", "approximate");
  }
}
