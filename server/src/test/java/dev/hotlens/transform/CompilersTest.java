package dev.hotlens.transform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The compilers take what Hotlens writes, and act on it. */
class CompilersTest {
  private static final String STRICT =
      " -O2 -g -ffunction-sections -Werror -Wprofile-instr-out-of-date -Wprofile-instr-unprofiled -Wbackend-plugin -S -o - ";
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  /** A load test of the demo that never reaches decode_path. */
  private void train(String compiler, String flags) {
    box.with("demo").write("log", "GET /docs/intro 5120\nPOST /api/login 77\n".repeat(2000));
    box.sh(
        compiler
            + " -O2 -g "
            + flags
            + " src/*.c -o trained && LLVM_PROFILE_FILE=run.profraw ./trained <log");
    box.run("merge ./run.profraw --weighted-input=2,./run.profraw -o ./merged");
  }

  @ParameterizedTest
  @CsvSource({"clang-14,llvm", "clang-22,llvm", "clang-14,entry-count", "clang-22,entry-count"})
  void aFunctionThatTrainingMissedLeavesTheColdSection(String compiler, String strategy) {
    String entryFirst = strategy.equals("llvm") ? "" : " -mllvm -pgo-instrument-entry";
    train(compiler, "-fprofile-generate" + entryFirst);
    String compile = compiler + STRICT + "src/request.c" + entryFirst + " -fprofile-use=";
    assertThat(box.sh(compile + "merged")).contains(".text.unlikely.decode_path");

    box.run(
        "supplement ./merged ./profiles/production.afdo --suppl-min-size-threshold=1 --strategy "
            + strategy
            + " -o ./lifted");

    assertThat(box.sh(compile + "lifted"))
        .contains("decode_path")
        .doesNotContain(".text.unlikely.decode_path");
  }

  @ParameterizedTest
  @ValueSource(strings = {"clang-14", "clang-22"})
  void aFrontEndProfileCompilesWithoutAWarning(String compiler) {
    train(compiler, "-fprofile-instr-generate");

    assertThat(box.sh(compiler + STRICT + "src/request.c -fprofile-instr-use=merged"))
        .contains(".text.hot.parse_request");
  }

  @ParameterizedTest
  @ValueSource(strings = {"clang-14", "clang-22"})
  void aMergedSampleProfileCompilesWithoutAWarning(String compiler) {
    box.with("demo").run("merge ./profiles/production.afdo ./profiles/crawler.afdo -o ./merged");

    assertThat(box.sh(compiler + STRICT + "src/request.c -fprofile-sample-use=merged"))
        .contains(".text.hot.parse_request");
  }

  @ParameterizedTest
  @ValueSource(strings = {"clang-14", "clang-22"})
  void aProfileFromPlainSamplesPutsTheHotFunctionInTheHotSection(String compiler) {
    Tools.Result generated =
        box.with("recordings")
            .run("generate --perfdata ./flat.perf.data --binary ./bin/app --output ./app.afdo");

    assertThat(generated.err()).contains("less accurate");
    assertThat(
            box.sh(
                compiler
                    + STRICT
                    + "src/app.c -fdebug-info-for-profiling -fprofile-sample-use=app.afdo"))
        .contains(".text.hot.spin");
  }
}
