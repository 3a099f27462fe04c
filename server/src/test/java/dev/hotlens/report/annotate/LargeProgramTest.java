package dev.hotlens.report.annotate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Views of a whole program, which read the texts of only some of its files. */
class LargeProgramTest {
  private static final Pattern HEADING = Pattern.compile("(?m)^f\\d+\\.h(:\\d+)?$");

  /** File N declares aN on line 1, and both bN and cN on line 5. */
  private static final String HEADER =
      """
      int aN(int x) {
        x += N;
        return x * 3;
      }
      int bN(int x) { return x + 1; } int cN(int x) { return x + 2; }
      """;

  @TempDir Path folder;

  private Sandbox build(int headers) {
    var box = new Sandbox(folder);
    var main = new StringBuilder();
    for (int n = 0; n < headers; n++) {
      box.write("f" + n + ".h", HEADER.replace("N", String.valueOf(n)));
      main.append("#include \"f" + n + ".h\"\n");
    }
    box.write("main.c", main + "int main(void) { return 0; }\n");
    box.sh("gcc -g main.c -o app");
    return box;
  }

  private static Tools.Result annotate(Sandbox box, String flags) {
    return box.run("annotate --root ./ --profile my.prof --binary app " + flags);
  }

  /** File N has the count 1000 - N, on line 2. */
  private static void writeFallingCounts(Sandbox box, int headers) {
    var profile = new StringBuilder();
    IntStream.range(0, headers).forEach(n -> profile.append(record("a" + n, 1, 1000 - n)));
    box.write("my.prof", profile.toString());
  }

  private static String record(String function, int offset, long count) {
    return "%s:%d:0\n %d: %d\n".formatted(function, count, offset, count);
  }

  private static void loseText(Sandbox box, int n) {
    box.write("f" + n + ".h", "int a" + n + "(void);\n");
  }

  private static List<String> headings(Tools.Result result) {
    return HEADING.matcher(result.out()).results().map(MatchResult::group).toList();
  }

  @Test
  void upToAHundredFilesAreAllChecked() {
    Sandbox box = build(99);
    writeFallingCounts(box, 99);
    loseText(box, 98);

    assertThat(annotate(box, "--top 2").err())
        .contains("f98.h: the text that was profiled is neither on disk nor in git")
        .contains("For 100 files, no checksum");
  }

  @Test
  void ofMoreOnlyThoseThatBearOnThePassagesAreChecked() {
    Sandbox box = build(100);
    writeFallingCounts(box, 100);
    loseText(box, 1);
    loseText(box, 98);

    Tools.Result text = annotate(box, "--top 2");

    assertThat(headings(text)).containsExactly("f0.h", "f1.h");
    assertThat(text.err())
        .contains("f1.h: the text that was profiled", "For 2 files among the 2 hottest")
        .doesNotContain("f98.h");
    assertThat(annotate(box, "--format json").err()).contains("f98.h: the text that was profiled");
  }

  @Test
  void hotCountsThatDirectivesWithholdAreToldOf() {
    Sandbox box = build(100);
    box.write(
        "f7.h", "int a7(int x) {\n#line 50\n  x += 7;\n#line 50\n  x *= 5;\n  return x;\n}\n");
    box.sh("gcc -g main.c -o app");
    box.write("my.prof", record("a7", 49, 900) + record("a1", 1, 50) + record("a2", 1, 40));

    Tools.Result text = annotate(box, "--top 1");

    assertThat(headings(text)).containsExactly("f1.h");
    assertThat(text.err()).contains("f7.h: the counts of 1 line numbers are not shown");
  }

  @Test
  void compareFindsTheFewChangesAmongSteadyFiles() {
    Sandbox box = build(20);
    var steady = new StringBuilder();
    IntStream.range(3, 20).forEach(n -> steady.append(record("a" + n, 1, 1_000_000)));
    // Within a1 the counts only move to another line, and b2 gives its counts to a0.
    box.write("a.prof", steady + record("a1", 1, 9_000_000) + record("b2", 0, 9_000_000));
    box.write("b.prof", steady + record("a1", 2, 9_000_000) + record("a0", 1, 9_000_000));

    String text = box.run("compare ./a.prof ./b.prof --root ./ --binary app").out();

    assertThat(Pattern.compile("f\\d+\\.h:\\d+").matcher(text).results().map(MatchResult::group))
        .containsExactlyInAnyOrder("f0.h:1", "f2.h:5", "f1.h:2", "f1.h:3");
  }

  @Test
  void passagesComeInTheOrderOfTheirLinesWholeCounts() {
    int headers = 150;
    Sandbox box = build(headers);
    for (int seed = 0; seed < 5; seed++) {
      var random = new Random(seed);
      var profile = new StringBuilder();
      Map<String, Long> expected = new HashMap<>();
      for (int n = 0; n < headers; n++) {
        int callee = random.nextInt(headers);
        long[] counts = random.longs(4, 1, 1L << 40).toArray();
        profile.append(record("a" + n, 1, counts[0]));
        profile.append(record("b" + n, 0, counts[1])).append(record("c" + n, 0, counts[2]));
        // A copy that is inlined into a function without source adds to its callee's line.
        profile.append("lib%d:1:0\n 1: a%d:1\n  1: %d\n".formatted(n, callee, counts[3]));
        expected.merge("f" + n + ".h", counts[0], Long::sum);
        expected.merge("f" + n + ".h:5", counts[1] + counts[2], Long::sum);
        expected.merge("f" + callee + ".h", counts[3], Long::sum);
      }
      box.write("my.prof", profile.toString());

      assertThat(headings(annotate(box, "--top 40")))
          .isEqualTo(
              expected.entrySet().stream()
                  .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                  .limit(40)
                  .map(Map.Entry::getKey)
                  .toList());
    }
  }
}
