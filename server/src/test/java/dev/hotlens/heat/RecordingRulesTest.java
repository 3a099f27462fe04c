package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * In recordings/src/app.c, descend calls spin on line 18 and itself on 19; the thread calls spin on
 * 24.
 */
class RecordingRulesTest {
  private static final String TABLE = "recordings/expected/two-processes.lines.tsv";
  private static final String PROFILE = "--profile two-processes.perf.data";
  private Sandbox box;

  @BeforeEach
  void copyRecordings(@TempDir Path folder) {
    box = new Sandbox(folder).with("recordings");
  }

  @Test
  void recursionCountsOnce() {
    Annotated shown = box.annotate(PROFILE);

    assertThat(shown.lines("total").get("src/app.c:19"))
        .isEqualTo(shown.functions("total").get("src/app.c:16"))
        .isEqualTo(Annotated.expected(TABLE, 3).get("src/app.c:41"));
  }

  @Test
  void aProcessCanBeShownAlone() {
    Matcher processes =
        Pattern.compile("Processes: +app (\\d+) .*app (\\d+) ")
            .matcher(box.run("show ./two-processes.perf.data").out());
    assertThat(processes.find()).isTrue();

    assertThat(box.annotate(PROFILE + " --pid " + processes.group(1)).counts())
        .containsKey("src/app.c:12")
        .doesNotContainKey("src/plugin.c:5");
    assertThat(box.annotate(PROFILE + " --tid " + processes.group(2)).counts())
        .containsKey("src/plugin.c:5")
        .doesNotContainKey("src/app.c:12");
    assertThat(box.failure("annotate --root ./ " + PROFILE + " --pid nobody")).contains("nobody");
  }

  @Test
  void anEventCanBeChosen() {
    assertThat(box.annotate("--profile two-events.perf.data").messages())
        .contains("cpu-clock", "task-clock");
    assertThat(box.annotate("--profile two-events.perf.data --event task-clock").counts())
        .isNotEmpty();
    assertThat(box.failure("annotate --root ./ --profile two-events.perf.data --event cycles"))
        .contains("cycles", "task-clock");
  }

  @Test
  void aRecordingThatWasCutShortGivesWhatItHolds() {
    byte[] whole = box.bytes("pipe.perf.data");
    box.write("cut", Arrays.copyOf(whole, whole.length * 3 / 4 + 1));

    Annotated shown = box.annotate("--profile cut");

    assertThat(shown.messages()).contains("warning", "cut short");
    Map<String, String> all = Annotated.expected("recordings/expected/pipe.lines.tsv", 3);
    assertThat(shown.lines("total"))
        .isNotEmpty()
        .isNotEqualTo(all)
        .allSatisfy(
            (place, total) ->
                assertThat(Long.parseLong(total)).isBetween(1L, Long.parseLong(all.get(place))));
  }

  @Test
  void stacksThatOutgrowTheirCopyAreCounted() {
    assertThat(box.annotate("--profile dwarf.perf.data").messages())
        .contains("warning: 101 of the 101 stacks", "cut short at 64 bytes");
  }

  @Test
  void aRebuiltBinaryIsRefusedWithBothBuildIds() {
    String recorded = buildId("bin/app");
    box.write("bin/app", box.bytes("bin/app-lld"));

    assertThat(box.failure("annotate --root ./ " + PROFILE + " --binary bin/app"))
        .contains(recorded, buildId("bin/app"));
  }

  @Test
  void aBinaryIsFoundInPerfsBuildIdCache() {
    String id = buildId("bin/app");
    var moved = new Sandbox(box.path("bin"));
    new Sandbox(moved.environment().home())
        .write(
            ".debug/.build-id/" + id.substring(0, 2) + "/" + id.substring(2) + "/elf",
            box.bytes("bin/app"));
    box.sh("mv src two-processes.perf.data bin && rm bin/app bin/app-lld");
    assertThat(moved.annotate(PROFILE).lines("total")).isEqualTo(Annotated.expected(TABLE, 3));
  }

  @Test
  void samplesOutsideTheWorkspaceAreSummedByLibrary() throws IOException {
    Files.delete(box.path("src/plugin.c"));

    assertThat(box.run("doctor --root ./ " + PROFILE).out()).containsPattern("% .*libplugin\\.so");
  }

  private String buildId(String binary) {
    return box.sh("llvm-readelf-22 -n " + binary).replaceFirst("(?s).*Build ID: (\\w+).*", "$1");
  }
}
