package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * In builds/src/digest.c, complain is declared on line 5, scramble on 10, digest on 16 and
 * never_called on 28.
 */
class SampleRulesTest {
  private static final String DIGEST = "digest:5000:10\n 2: 900\n 2.1: 1000\n 6: 40\n 8: 1\n";
  private Sandbox box;

  @BeforeEach
  void copyBuilds(@TempDir Path folder) {
    box = new Sandbox(folder).with("builds");
  }

  private Annotated annotate(String profile, String flags) {
    box.write("my.prof", profile);
    return box.annotate("--profile my.prof --binary bin/plain " + flags);
  }

  @Test
  void aLineTakesItsLargestDiscriminatorAndAddsUpItsInstances() {
    Annotated shown =
        annotate(DIGEST + " 3: mix:70\n  1: 70\nscramble:30:0\n 2: mix:5\n  1: 5\n", "");

    assertThat(shown.counts())
        .containsEntry("src/digest.c:18", "1000")
        .containsEntry("src/digest.c:19", "70")
        .containsEntry("src/mix.h:2", "75");
  }

  @Test
  void theWayThatAFileWasSavedChangesNothing() {
    String untidy = "\uFEFF# by hand\r\n\r\n" + DIGEST.replace("\n", "  \r\n") + "\r\n\r\n";

    assertThat(annotate(untidy, "").counts()).isEqualTo(annotate(DIGEST, "").counts()).hasSize(3);
  }

  @Test
  void countsAreUnsigned() {
    assertThat(annotate("digest:18446744073709551000:0\n 2: 18446744073709551000\n", "").counts())
        .containsEntry("src/digest.c:18", "18446744073709551000");
  }

  @ParameterizedTest
  @ValueSource(strings = {".llvm.123", ".part.0", ".__uniq.456", ".__uniq.456.llvm.7"})
  void aSuffixedNameReachesItsFunction(String suffix) {
    assertThat(annotate("scramble" + suffix + ":9:0\n 1: 9\n", "").counts())
        .containsExactly(entry("src/digest.c:11", "9"));
  }

  @Test
  void cutoffsMoveTheThresholds() {
    // Of 1,941 in all, 1000 alone is over half; 99% takes the counts down to 40.
    assertThat(annotate(DIGEST, "").lines("heat"))
        .containsEntry("src/digest.c:22", "hot")
        .containsEntry("src/digest.c:24", "cold");
    assertThat(
            annotate(DIGEST, "--hot-cutoff 500000")
                .json()
                .getAsJsonObject("profile")
                .get("hotThreshold")
                .getAsInt())
        .isEqualTo(1000);
  }

  @Test
  void onlyTheSymbolListOrSampleAccurateMakesAFunctionWithoutSamplesCold() {
    assertThat(annotate(DIGEST, "").functions("heat")).containsEntry("src/digest.c:5", "unknown");
    assertThat(annotate(DIGEST, "--sample-accurate").functions("heat"))
        .containsEntry("src/digest.c:5", "cold");

    box.write("symbols", "never_called\r\ncomplain\r\n");
    box.run("merge ./my.prof --prof-sym-list=./symbols -o ./listed.afdo");
    String listed = "--profile listed.afdo --binary bin/plain";
    assertThat(box.annotate(listed).functions("heat"))
        .containsEntry("src/digest.c:5", "cold")
        .containsEntry("src/digest.c:28", "cold")
        .containsEntry("src/digest.c:10", "unknown");
    // A stored list is sorted, so complain is its first name.
    assertThat(box.annotate(listed + " --symbol-list-cutoff 1").functions("heat"))
        .containsEntry("src/digest.c:5", "cold")
        .containsEntry("src/digest.c:28", "unknown");
  }

  @Test
  void staticNamesakesAreShownAsSharingARecord() {
    box.write(
        "a.c",
        "static int helper(int x) {\n  return x + 1;\n}\nint b(int);\nint main(int n) { return helper(n) + b(n); }\n");
    box.write(
        "b.c",
        "\nstatic int helper(int x) {\n  return x * 2;\n}\nint b(int n) { return helper(n); }\n");
    box.sh("clang-22 -g -w a.c b.c -o twins");
    box.write("my.prof", "helper:7:7\n 1: 7\n");

    assertThat(box.annotate("--profile my.prof --binary twins").lines("shared"))
        .containsOnlyKeys("a.c:2", "b.c:3");
  }

  @Test
  void callProbesAreExactAndBlockProbesApproximate() {
    String profile = box.read("profiles/probes.txt");
    Matcher call = Pattern.compile("(?m)^ 11: (\\d+) scramble").matcher(profile);
    assertThat(call.find()).isTrue();

    Annotated shown = box.annotate("--profile profiles/probes.txt --binary bin/probes");

    assertThat(shown.counts()).containsEntry("src/digest.c:23", call.group(1));
    assertThat(shown.lines("heat")).containsEntry("src/digest.c:22", "hot");
    assertThat(shown.lines("accuracy"))
        .containsEntry("src/digest.c:22", "approximate")
        .doesNotContainKey("src/digest.c:23");
  }

  @Test
  void probeIdsAreNeverReadAsLines() {
    Annotated withoutProbes = box.annotate("--profile profiles/probes.txt --binary bin/plain");
    assertThat(withoutProbes.counts()).isEmpty();
    assertThat(withoutProbes.functions("heat")).containsEntry("src/digest.c:16", "hot");
    assertThat(withoutProbes.messages()).contains("-fpseudo-probe-for-profiling");

    box.write(
        "my.prof",
        box.read("profiles/probes.txt").replaceAll("CFGChecksum: \\d+", "CFGChecksum: 5"));
    assertThat(box.annotate("--profile my.prof --binary bin/probes").counts()).isEmpty();
  }

  @Test
  void oneCallingContextCanBeShownAlone() {
    box.write(
        "my.prof",
        "[main:3 @ scramble]:70:70\n 1: 70\n[main:2 @ digest:7 @ scramble]:500:500\n 1: 500\n");
    String file = "src/digest.c --profile my.prof --binary bin/plain";

    assertThat(box.annotate(file).counts()).containsEntry("src/digest.c:11", "570");
    assertThat(box.annotate(file + " --calls 10 --context 2").counts())
        .containsEntry("src/digest.c:11", "70");
    assertThat(box.run("annotate --root ./ " + file + " --calls 10").out())
        .containsSubsequence("digest", "main");
  }
}
