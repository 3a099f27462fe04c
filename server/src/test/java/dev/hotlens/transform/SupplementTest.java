package dev.hotlens.transform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SupplementTest {
  private static final String SAMPLES =
      "missed:9000:0\n 1: 3000\n 2: 6000\nrare:4000:0\n 1: 4000\nbusy:5000:0\n 1: 5000\nidle:1:0\n 1: 1\n";
  private static final String COUNTERS =
      "busy\n1\n2\n10000000\n100\n\nmissed\n2\n2\n0\n0\n\nrare\n3\n3\n2\n1\n4\n";
  private Sandbox box;

  @BeforeEach
  void writeProfiles(@TempDir Path folder) {
    box = new Sandbox(folder);
    box.write("samples", SAMPLES);
    box.write("training", ":ir\n:entry_first\n" + COUNTERS);
  }

  private String supplemented(String flags) {
    return box.run("supplement ./training ./samples --text " + flags)
        .out()
        .replaceAll("(?m)^#.*\n", "");
  }

  @Test
  void entryCountSetsWhatNeverRanAndScalesWhatIsCold() {
    assertThat(supplemented("--strategy entry-count --scale-factor 2.5"))
        .contains(
            "missed\n2\n2\n7500\n0\n",
            "rare\n3\n3\n10000\n5000\n20000\n",
            "busy\n1\n2\n10000000\n100\n");
  }

  @Test
  void entryCountNamesTheFlagThatItNeeds() {
    box.write("training", ":ir\n" + COUNTERS);

    assertThat(box.failure("supplement ./training ./samples --strategy entry-count -o ./out"))
        .contains("-pgo-instrument-entry");
  }

  @Test
  void aDryRunGivesEveryHotFunctionAReasonAndWritesNothing() {
    box.write("samples", SAMPLES + "gone:7000:0\n 1: 7000\n");

    String table = box.run("supplement ./training ./samples --dry-run -o ./out").out();

    assertThat(table)
        .containsPattern("missed +0 +6,000 +none .*suppl-min-size-threshold")
        .containsPattern("busy +10,000,000 +5,000 +none .*not cold")
        .containsPattern("gone +none +7,000 +none .*sparse");
    assertThat(box.path("out")).doesNotExist();
  }

  @Test
  void md5NamesAndOldPrefixesMatchUnlessLlvmsRulesAreAskedFor() {
    String marked = "missed\n2\n2\n18446744073709551615\n";
    String flags = "--suppl-min-size-threshold=0 --llvm-version=22";
    box.write("training", ":ir\n" + COUNTERS.replace("missed", "a.c:missed"));
    assertThat(supplemented(flags)).contains(marked);
    assertThat(supplemented(flags + " --match-names=llvm")).doesNotContain(marked);

    box.write("training", ":ir\n" + COUNTERS);
    box.run("merge --use-md5 ./samples -o ./samples");
    assertThat(supplemented(flags)).contains(marked);
    assertThat(supplemented(flags + " --match-names=llvm")).doesNotContain(marked);
  }

  @Test
  void aRecordingServesAsTheSamples() {
    box.with("recordings").write("training", ":ir\n" + COUNTERS.replace("missed", "app.c;spin"));

    assertThat(
            box.run(
                    "supplement ./training ./two-processes.perf.data --binary ./bin/app --suppl-min-size-threshold=0 --dry-run")
                .out())
        .containsPattern("spin .*mark hot");
  }
}
