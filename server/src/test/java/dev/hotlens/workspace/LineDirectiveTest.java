package dev.hotlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.binary.RealBuild;
import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts go to the file that holds a #line directive, when the file that it names is not here. */
class LineDirectiveTest {
  private static final String AMALGAMATION =
      """
      volatile unsigned s;
      #line 1 "mix.h"
      static inline __attribute__((always_inline)) unsigned mix(unsigned x) {
        return (x ^ s) * 31;
      }
      #line 1 "src/work.c"
      #if 0
      #line 1 "unused.c"
      #endif
      __attribute__((noinline)) unsigned work(unsigned n) {
        for (unsigned i = 0; i < n; i++)
          s = mix(i);
        return s;
      }
      #line 500 "all.c"
      int main(int c, char **v) {
        return work(c * 10) == 7;
      }
      """;

  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private void record(String compile, String... functions) {
    box.sh(compile + " -o app");
    var build = new RealBuild(box, "app");
    build.record(
        Stream.of(functions).flatMap(name -> build.instructionsOf(name).stream()).toList());
  }

  /** What a build shows whose directives are blank lines, which makes the same code. */
  private Annotated withoutDirectives(String file, String text, String compile) {
    box.write(file, text.replaceAll("(?m)^#line.*$", ""));
    record(compile, "work", "main");
    Annotated plain = box.annotate("--profile perf.data");
    box.write(file, text);
    return plain;
  }

  @ParameterizedTest
  @CsvSource({
    "gcc -O1 -g all.c,all.c",
    "clang-22 -O1 -g all.c,all.c",
    "gcc -O1 -g -Igen main.c,gen/all.inc"
  })
  void countsStandWhereTheyWouldWithoutTheDirectives(String compile, String file) {
    box.write("main.c", "#include \"all.inc\"\n");
    Annotated plain = withoutDirectives(file, AMALGAMATION, compile);
    record(compile, "work", "main");

    Annotated shown = box.annotate("--profile perf.data");

    assertThat(shown.lines("total"))
        .isEqualTo(plain.lines("total"))
        .containsKeys(file + ":4", file + ":12", file + ":17");
    assertThat(shown.functions("name")).isEqualTo(plain.functions("name")).hasSize(3);
    assertThat(shown.lines("stale")).isEmpty();
    assertThat(box.annotate("--profile perf.data ./" + file).counts()).isEqualTo(plain.counts());
    assertThat(box.run("doctor --root ./ --profile perf.data").out())
        .doesNotContain("pathMap", "path-map", "not found");
    assertThat(box.run("top --root ./ --profile perf.data").out()).contains(file + ":10");
  }

  @Test
  void aNamedFileThatIsHereKeepsItsCounts() {
    box.write("all.c", AMALGAMATION);
    box.write("mix.h", AMALGAMATION.lines().skip(2).limit(3).collect(Collectors.joining("\n")));
    record("gcc -O1 -g all.c", "work");

    assertThat(box.annotate("--profile perf.data").counts())
        .containsKeys("mix.h:2", "all.c:11")
        .doesNotContainKey("all.c:4");
  }

  @Test
  void aSampleProfileIsFollowedTooAndCoverageNeedsNoFollowing() {
    box.write("all.c", AMALGAMATION);
    box.sh("clang-22 -g -fprofile-instr-generate -fcoverage-mapping all.c -o app && ./app");
    box.write("p.txt", "work:900:1\n 1: 400\n 2: 500\n");

    assertThat(box.annotate("--profile p.txt").counts())
        .isEqualTo(Map.of("all.c:11", "400", "all.c:12", "500"));
    assertThat(box.annotate("--profile default.profraw").counts())
        .containsEntry("all.c:4", "10")
        .containsEntry("all.c:12", "10");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anEditAfterTheBuildMovesNoCountToAnotherStatement(boolean hasGit) {
    box.write("all.c", AMALGAMATION);
    if (hasGit) {
      box.commit();
    }
    box.sh("gcc -O1 -g all.c -o app");
    box.write("p.txt", "work:900:1\n 1: 400\n 2: 500\nmain:7:1\n 1: 7\n");
    box.edit("all.c", "#if 0\n", "// one\n// two\n#if 0\n");

    Annotated shown = box.annotate("--profile p.txt");

    assertThat(shown.counts())
        .isEqualTo(Map.of("all.c:13", "400", "all.c:14", "500", "all.c:19", "7"));
  }

  @Test
  void aNumberThatTwoLinesHaveIsMarkedOrWithheld() {
    box.write(
        "parser.c",
        """
        volatile int s;
        int main(void) {
        #line 10 "parser.y"
          s = 1;
          s = 2;
        #line 11 "parser.y"
          s = 3;
        #line 20 "parser.y"
          s = 4;
        #line 20 "parser.y"
          s = 5;
        #line 13 "parser.c"
        }
        """);
    record("gcc -O1 -g parser.c", "main");

    Annotated shown = box.annotate("--profile perf.data ./parser.c");

    assertThat(shown.counts())
        .containsEntry("parser.c:4", "1")
        .containsKey("parser.c:13")
        .doesNotContainKeys("parser.c:5", "parser.c:9", "parser.c:11");
    assertThat(shown.lines("accuracy")).containsOnlyKeys("parser.c:7");
    assertThat(shown.messages()).contains("parser.c: the counts of 1 line", "not shown");
  }

  /** A sample profile has only distances from the function's first line, modulo 65536. */
  @Test
  void aSampleProfileFindsTheActionsInsideAGeneratedFunction() {
    box.write(
        "parser.c",
        """
      volatile int s;
      // The action below is on line 2 of the grammar, and not on this line.

      int main(void) {
        s = 1;
      #line 2 "parser.y"
        s = 2;
      #line 9 "parser.c"
        return 0;
      }
      """);
    box.sh("clang-22 -g parser.c -o app");
    box.write("p.txt", "main:60:1\n 1: 10\n 5: 30\n 65534: 20\n");

    assertThat(box.annotate("--profile p.txt").counts())
        .isEqualTo(Map.of("parser.c:5", "10", "parser.c:7", "20", "parser.c:9", "30"));
  }

  @Test
  void twoFilesThatClaimOneNameShowNeithersCounts() {
    String function = "#line 1 \"scanner.l\"\nint %s(int x) {\n  return x * 77;\n}\n";
    box.write("one.c", function.formatted("one"));
    box.write(
        "two.c", function.formatted("two") + "#line 6 \"two.c\"\nint main(void) { return 0; }\n");
    record("gcc -O1 -g one.c two.c", "one", "main");

    Annotated shown = box.annotate("--profile perf.data");

    assertThat(shown.counts()).containsOnlyKeys("two.c:6");
    assertThat(shown.messages()).contains("one.c", "scanner.l", "mixed");
  }
}
