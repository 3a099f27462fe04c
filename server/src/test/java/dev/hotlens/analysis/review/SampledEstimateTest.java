package dev.hotlens.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Samples miss lines. The demo has branch samples; the recordings have time, with call stacks. */
class SampledEstimateTest {
  private static final String REQUEST = "src/request.c";
  private static final String APP = "src/app.c";
  private static ProfiledProgram demo;
  private static ProfiledProgram recorded;

  @BeforeAll
  static void load(@TempDir Path folder) {
    demo =
        ProfiledProgram.load(
            new Sandbox(folder.resolve("demo")).with("demo"),
            "profiles/production.afdo",
            "bin/logstats");
    recorded =
        ProfiledProgram.load(
            new Sandbox(folder.resolve("recorded")).with("recordings"),
            "two-processes.perf.data",
            "bin/app");
  }

  /** The counts are those of lines 15, 14, 25, 57 and 18 in the fixture's expected lines. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '    at++;'                   | '    at += 1;'           | hot ~15387
      const char *at = line;        | const char *at = &*line; | hot ~4423
      int escaped = 0;              | int escaped = !*line;    | hot 53090 via escaped
      in += 2;                      | in += 3;                 | hot ~1275
      reject(line, "no method")     | fail(1, 2, 3, 4)         | cold 0
      """)
  void aLineWithoutACountGetsTheEstimateOfItsPlace(String old, String edited, String expected) {
    assertThat(demo.review(REQUEST, old, edited)).isEqualTo(expected);
  }

  @Test
  void anAttributeBearsOnItsWholeFunction() {
    assertThat(
            demo.review(
                REQUEST, "int parse_request(", "__attribute__((optnone)) int parse_request("))
        .isEqualTo("hot ~53090");
    assertThat(demo.review(REQUEST, "Request *request)", "Request *request, int unused)"))
        .isEqualTo("hot 4423");
  }

  @Test
  void aStatementInARecordedLoopIsHot() {
    assertThat(
            recorded.review(
                APP,
                "i++)\n    state = step(state);\n",
                "i++) {\n    audit();\n    state = step(state);\n  }\n"))
        .startsWith("hot ~");
  }

  @Test
  void aStatementBesideALongCallThatRunsOnceIsNotHot() {
    assertThat(recorded.addBelow(APP, "result = descend(4);", "puts(\"done\");"))
        .doesNotContain("hot");
    assertThat(recorded.review(APP, "descend(4)", "descend(5)")).startsWith("hot");
  }

  @Test
  void aStatementBeforeALoopDoesNotTakeItsTime() {
    assertThat(recorded.addBelow(APP, "int rounds) {", "audit();")).doesNotContain("hot");
  }
}
