package dev.hotlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding files, mapping paths, and finding the text that was profiled. */
class CheckoutTest {
  private static final Map<String, String> PRODUCTION =
      Annotated.expected("demo/expected/production.lines.tsv", 2);
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("my checkout é"));
  }

  @Test
  void withNoSettingsTheNewestProfileIsPairedWithItsBinary() {
    box.with("demo").write(".gitignore", "build/\n");
    box.sh(
        "rm .hotlens.json && mkdir build && mv bin profiles build && touch -d '1 hour ago' build/profiles/* && touch build/profiles/production.afdo");

    Annotated samples = box.commit().annotate("");
    assertThat(samples.counts()).isEqualTo(PRODUCTION);
    assertThat(samples.messages()).contains("build/profiles/production.afdo", "build/bin/logstats");

    box.sh("touch -d '1 minute' build/profiles/load-test-1.profraw");
    assertThat(box.annotate("").messages())
        .contains("load-test-1.profraw", "load-test-2.profraw", "logstats-instrumented");
  }

  @Test
  void aMistakeInTheSettingsNamesItsKey() {
    box.with("demo")
        .write(
            ".hotlens.json",
            "\uFEFF{\"profiles\": [\"profiles/production.afdo\"],\r\n \"hotCutof\": 5, \"hints\": {\"format\": \"loud\"}}");

    assertThat(box.attempt("annotate --root ./").err()).contains("hotCutof", "hints.format");
  }

  @Test
  void lineEndingsIndentationAndARenameKeepTheCounts() {
    box.with("demo").commit().sh("git mv src/request.c src/parse.c");
    box.write(
        "src/parse.c",
        "// moved\r\n" + box.read("src/parse.c").replace("\n  ", "\n\t").replace("\n", "\r\n"));

    Annotated shown = box.commit().annotate("");

    assertThat(shown.counts()).containsEntry("src/parse.c:24", PRODUCTION.get("src/request.c:23"));
    assertThat(shown.lines("stale")).isEmpty();
  }

  @Test
  void theProfiledTextIsFoundOnAnotherBranch() {
    box.with("demo").commit().sh("git checkout -q --orphan rewrite");
    box.edit(
        "src/request.c",
        "    escaped |= *at == '%';\n",
        "    trace(at);\n    escaped |= *at == '%' || *at == '+';\n");

    Annotated shown = box.commit().annotate("");

    assertThat(shown.counts())
        .doesNotContainKey("src/request.c:25")
        .containsEntry("src/request.c:27", PRODUCTION.get("src/request.c:26"));
    assertThat(shown.lines("stale")).containsOnlyKeys("src/request.c:26");
  }

  @Test
  void withoutAChecksumTheCommitWhoseNamesFitIsTaken() {
    box.with("builds")
        .commit()
        .write("src/digest.c", "// a\n// b\n// c\n" + box.read("src/digest.c"));

    Annotated shown =
        box.commit().annotate("src/digest.c --profile profiles/plain.txt --binary bin/gcc-dwarf-4");

    assertThat(shown.counts())
        .containsEntry(
            "src/digest.c:23",
            Annotated.expected("builds/expected/plain.lines.tsv", 2).get("src/digest.c:20"));
    assertThat(shown.json().toString()).contains("\"verified\":false");
  }

  @Test
  void aConversionOperatorIsNoSignOfAnotherText() {
    box.write(
        "a.cpp",
        "typedef unsigned long size;\nstruct Place { operator size() {\n  return 1; } };\n");
    box.write("main.cpp", "#include \"a.cpp\"\nint main() { return Place(); }\n");
    box.write("samples", "main:1:0\n 0: 1\n_ZN5PlacecvmEv:9:0\n 1: 9\n");
    box.sh("g++ -g main.cpp -o app");

    Annotated shown = box.annotate("");

    assertThat(shown.counts()).containsEntry("a.cpp:3", "9");
    assertThat(shown.lines("stale")).isEmpty();
  }

  @Test
  void aTextThatIsLostMakesItsCountsStale() {
    buildTwoUtils("clang-22", "/ci");
    box.edit("net/util.c", "x + 1", "x + 7");

    Annotated shown = box.annotate("");

    assertThat(shown.lines("stale")).containsOnlyKeys("net/util.c:2");
    assertThat(shown.messages()).contains("net/util.c", "revision");
  }

  private void buildTwoUtils(String compiler, String recordedRoot) {
    box.write("net/util.c", "int send_all(int x) {\n  return x + 1;\n}\n");
    box.write(
        "disk/util.c",
        "int write_all(int x) {\n  return x + 2;\n}\nint main(void) { return 0; }\n");
    box.write("samples", "send_all:10:0\n 1: 10\nwrite_all:900:0\n 1: 900\n");
    box.sh(
        compiler
            + " -g \"-fdebug-prefix-map=$PWD\"='"
            + recordedRoot
            + "' net/util.c disk/util.c -o app");
  }

  @ParameterizedTest
  @CsvSource({
    "clang-22,/proc/self/cwd",
    "clang-22,.",
    "gcc,/home/runner/work/my app",
    "gcc,../..",
    "clang-22,C:\\Users\\zoë\\app"
  })
  void namesakesNeverSwapCounts(String compiler, String recordedRoot) {
    buildTwoUtils(compiler, recordedRoot);

    assertThat(box.annotate("").counts())
        .containsOnly(entry("net/util.c:2", "10"), entry("disk/util.c:2", "900"));
  }

  @Test
  void aSharedBaseNameIsNoMatch() {
    buildTwoUtils("gcc", "/ci");
    box.sh("mv net/util.c util.c && rm -r net && sed -i s/send_all/other/ util.c");

    assertThat(box.annotate("").counts()).containsOnlyKeys("disk/util.c:2");
  }

  @Test
  void theWorkspacesCopyWinsAndALinkToItServes() {
    buildTwoUtils("clang-22", box.root().toString());
    box.sh("cp -R . ../copy && ln -s copy ../link");

    assertThat(new Sandbox(box.root().resolveSibling("link")).annotate("").counts())
        .containsOnlyKeys("net/util.c:2", "disk/util.c:2");
  }

  @Test
  void twoEqualTreesAreAQuestionThatPathMapAnswers() {
    buildTwoUtils("clang-22", "/ci");
    box.sh("mkdir one two && cp -R net disk one && mv net disk two");

    Annotated unsure = box.annotate("");
    assertThat(unsure.counts()).isEmpty();
    assertThat(unsure.messages()).contains("pathMap", "one/", "two/");
    assertThat(box.annotate("--path-map /ci=two").counts())
        .containsOnlyKeys("two/net/util.c:2", "two/disk/util.c:2");
  }

  @Test
  void theDoctorSaysWhatReachedALineAndWhatChanged() {
    box.with("demo").commit().edit("src/request.c", "MAX_PATH - 1", "MAX_PATH - 2");
    box.write("samples", "parse_request:30:0\n 11: 30\nvanished:10:0\n 1: 10\n");
    box.write("notes.c", "int x;\n");

    String report = box.run("doctor notes.c --root ./ --profile samples").out();

    assertThat(report)
        .contains(
            "no code from a file named notes.c",
            "75% (30 samples) reached a line",
            "25% vanished",
            "1 of 1 hot line");
  }

  @Test
  void theDoctorDoesNotTakeALinePastTheEndOfItsFileForDeleted() {
    box.with("demo").commit();
    box.write("samples", "parse_request:60:0\n 11: 30\n 5000: 30\n");

    assertThat(box.run("doctor --root ./ --profile samples").out()).contains("0 of 1 hot line");
  }

  @Test
  void theDoctorSaysHowToGetAProfile() {
    box.write("main.c", "int main(void) {}\n");

    Tools.Result result = box.attempt("doctor --root ./");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("no profile", "hotlens record");
  }
}
