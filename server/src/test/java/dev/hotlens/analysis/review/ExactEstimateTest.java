package dev.hotlens.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With exact counts, an added line's estimate must be what a counter on it would show. */
class ExactEstimateTest {
  private static final String SOURCE =
      """
      #define BAIL_IF(c) if (c) return -1
      #ifdef DEBUG
      #define CHECK(c) do { if (!(c)) __builtin_trap(); } while (0)
      #else
      #define CHECK(c) do {} while (0)
      #endif
      volatile int s;
      static int lookup(int key) {
        for (int i = 0; i < 4; i++) {
          if (i == key) {
            return i;
          }
        }
        return -1;
      }
      static int classify(int n)
      {
        if (n < 0) return -2;
        s = 1;
        BAIL_IF(n % 1000);
        s = 2;
        return 0;
      }
      static void step(int n) {
        CHECK(n >= 0);
        if (n % 10000) {
          s = 3;
        } else if (n) {
          s = 4;
        }
        if (n >= 0) {
          s = 5;
        }
        if (n < 0)
          s = 6;
        switch (n & 1) {
        case 7:
          s = 7;
          break;
        case 0:
          s = 8;
        case 1:
          s = 9;
          break;
        }
      #ifdef DEBUG
        s = 10;
      #endif
      }
      int main(void) {
        for (int n = 0; n < 100000; n++) {
          s = lookup(n & 3) + classify(n);
          step(n);
        }
        s = 11;
        return 0;
      }
      """;
  private static ProfiledProgram program;

  @BeforeAll
  static void train(@TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write("a.c", SOURCE);
    program = ProfiledProgram.covered(box, "clang-22 a.c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      static int lookup(int key) {         | ~100000
      for (int i = 0; i < 4; i++) {        | ~250000
      if (i == key) {                      | ~100000
      s = 1;                               | ~100000
      BAIL_IF(n % 1000);                   | ~100
      s = 3;                               | ~99990
      s = 4;                               | ~9
      s = 7;                               | ~0
      s = 8;                               | ~50000
      s = 9;                               | ~100000
      s = 10;                              | unknown
      int main(void) {                     | ~1
      s = 11;                              | ~1
      """)
  void aNewStatementRunsAsOftenAsItsPlaceIsReached(String above, String expected) {
    assertThat(program.addBelow("a.c", above, "audit();")).endsWith(expected);
  }

  @Test
  void aStatementAfterALoopGetsWhatLeavesTheLoop() {
    assertThat(program.review("a.c", "  return -1;\n}", "  audit();\n  return -1;\n}"))
        .isEqualTo("cold ~0");
  }

  @Test
  void aNewElseGetsWhatTheIfLeaves() {
    assertThat(program.review("a.c", "s = 5;\n  }", "s = 5;\n  } else {\n    audit();\n  }"))
        .isEqualTo("cold ~0");
    assertThat(program.review("a.c", "s = 6;\n", "s = 6;\n  else\n    audit();\n"))
        .isEqualTo("hot ~100000");
  }

  @Test
  void anElseIfDoesNotTakeTheCountOfTheBlockThatItCloses() {
    assertThat(program.review("a.c", "else if (n) {", "else if (n > 1) {")).endsWith(" ~10");
  }

  @Test
  void aFunctionsFirstBraceKeepsItsCountInCodeThatDoesNotParse() {
    assertThat(program.review("a.c", "classify(int n)\n{", "classify(int n)\naudit(); {"))
        .isEqualTo("hot 100000");
  }

  @Test
  void aNewCaseIsUnknown() {
    assertThat(
            program.review(
                "a.c", "  case 0:\n", "  case 9:\n    audit();\n    break;\n  case 0:\n"))
        .isEqualTo("unknown");
  }

  @Test
  void bracesAroundAColdStatementDoNotTouchItsHotCondition() {
    assertThat(
            program.review(
                "a.c", "(n < 0)\n    s = 6;\n", "(n < 0) {\n    s = 6;\n    audit();\n  }\n"))
        .isEqualTo("cold ~0");
  }

  @Test
  void anExitOnTheLineOfItsConditionHasItsOwnCount() {
    assertThat(program.review("a.c", "return -2;", "return -3;")).isEqualTo("cold ~0");
    assertThat(program.review("a.c", "(n < 0) return", "(n < -1) return")).isEqualTo("hot 100000");
  }

  @Test
  void aStatementThatMovesIntoALoopIsHot() {
    assertThat(program.review("a.c", "  }\n  s = 11;\n", "    s = 11;\n  }\n"))
        .startsWith("hot ~100000");
    assertThat(
            program.review(
                "a.c",
                "  s = 11;\n",
                "",
                "a.c",
                "    if (i == key) {\n",
                "    s = 11;\n    if (i == key) {\n"))
        .startsWith("hot ~250000");
  }

  @Test
  void aFunctionThatOnlyMovesIsNoChange() {
    String lookup =
        SOURCE.substring(
            SOURCE.indexOf("static int lookup"), SOURCE.indexOf("static int classify"));

    assertThat(program.review("a.c", lookup, "", "a.c", "int main(", lookup + "int main("))
        .isEmpty();
  }

  @Test
  void anAssertionThatIsCompiledOutIsCold() {
    assertThat(program.addBelow("a.c", "s = 3;", "CHECK(s == 3);")).isEqualTo("cold");
    assertThat(program.review("a.c", "CHECK(n >= 0)", "CHECK(n > -1)")).isEqualTo("cold");
    assertThat(program.review("a.c", "CHECK(n >= 0)", "verify(n >= 0)")).isEqualTo("hot ~100000");
  }

  @Test
  void aConditionOfThePreprocessorIsAsHotAsItsPlace() {
    assertThat(program.review("a.c", "#ifdef DEBUG\n  s", "#if 1\n  s")).isEqualTo("hot ~100000");
    assertThat(program.addBelow("a.c", "s = 3;", "#if 0\naudit();\n#endif")).isEqualTo("unknown");
  }
}
