package dev.hotlens.report.annotate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.report.top.ConstructedRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
  @TempDir Path elsewhere;
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  @Test
  void thePageExplainsItself() {
    box.with("demo").commit();
    String commit = box.sh("git rev-parse --short=12 HEAD").strip();
    box.sh("touch -d '2024-05-06 07:08Z' profiles/production.afdo");

    assertThat(text(report("")))
        .contains(
            "Profile of logstats",
            "written 2024-05-06 07:08 UTC",
            "commit " + commit,
            "Samples Line Source",
            "How to read the source",
            "all files")
        .doesNotContain("uncommitted");
    box.write("README.md", "edited");
    assertThat(text(report(""))).contains(commit + ", with uncommitted changes");
  }

  @Test
  void anIrProfileSaysWhyItHasNoLineCounts() {
    box.with("demo");

    assertThat(
            text(
                report(
                    " --profile profiles/load-test-1.profraw --binary bin/logstats-instrumented")))
        .contains("so it has no line counts", "--replay", "parse_request: hot");
  }

  @Test
  void timeInALibraryIsToldAndLeadsToTheCallingLine() {
    box.write(
        "perf.data",
        new ConstructedRun(box, elsewhere)
            .recording(Map.of("main;other;crunch", 28, "main;big", 72)));

    String page = report("");

    assertThat(text(page))
        .contains(
            "28% of the samples are in functions from outside the workspace (libfast.so)",
            "28.0% 28.0% 28 lib::crunch libfast.so, from a.c:3",
            "72.0% a.c peak at line 4",
            "0 28 3 void other(void)");
    assertThat(page).contains("<a href=\"#f-a.c:3\">a.c:3</a>");
  }

  @Test
  void withABaselineItLeadsWithTheComparison() {
    var run = new ConstructedRun(box, elsewhere);
    box.write("before.data", run.recording(Map.of("main;big", 3000, "main;other", 1000)));
    box.write("perf.data", run.recording(Map.of("main;big", 1000, "main;other", 1000)));

    assertThat(text(report(" --profile perf.data --baseline before.data")))
        .contains(
            "Baseline before.data",
            "2.0× fewer cycles: 4.0M → 2.0M.",
            "3.0× fewer 3.0M 1.0M big a.c:2",
            "1,000 1,000 3.0× fewer 2 void big",
            "1,000 1,000 3 void other");
  }

  @Test
  void itHoldsEveryFileOrAsManyAsAsked() {
    var profile = new StringBuilder();
    var includes = new StringBuilder("int main(void) {}\n");
    for (int i = 1; i <= 61; i++) {
      box.write("é " + i + ".c", "int f" + i + "(void) {\n  return 1;\n}\n");
      includes.append("#include \"é " + i + ".c\"\n");
      profile.append("f" + i + ":" + i + ":1\n 1: " + i + "\n");
    }
    box.write("main.c", includes.toString());
    box.write("a.prof", profile.toString());
    box.sh("gcc -g main.c -o app");
    String flags = " --profile a.prof --binary app";

    assertThat(found("<section id=\"(.*?)\"", report(flags))).hasSize(62).endsWith("f-main.c");
    String few = report(flags + " --top 2");
    assertThat(found("<h2>(.*?) <a", few)).containsExactly("é 61.c", "é 60.c");
    assertThat(few).contains("The hottest 2 of 62");
  }

  @Test
  void everyGapInALongFileIsMarked() {
    String filler = "// nothing\n".repeat(1500);
    box.write("a.c", filler + "int main(void) {\n  return 0;\n}\n" + filler);
    box.write("a.prof", "main:9:1\n 1: 9\n");
    box.sh("gcc -g a.c -o app");

    assertThat(found("(Lines \\d+ to \\d+) are left out", report(" --profile a.prof --binary app")))
        .containsExactly("Lines 1 to 1492", "Lines 1511 to 3003");
  }

  /** Names no format, and checks that every link has its target. */
  private String report(String flags) {
    box.run("annotate --root ./ -o ./report.html" + flags);
    String page = box.read("report.html");
    assertThat(page).startsWith("<!DOCTYPE html>");
    assertThat(found(" id=\"(.*?)\"", page))
        .doesNotHaveDuplicates()
        .containsAll(found("href=\"#(?!top\")(.*?)\"", page));
    return page;
  }

  private static String text(String page) {
    return page.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
  }

  private static List<String> found(String pattern, String page) {
    return Pattern.compile(pattern).matcher(page).results().map(match -> match.group(1)).toList();
  }
}
