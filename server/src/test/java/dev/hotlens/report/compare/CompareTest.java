package dev.hotlens.report.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import dev.hotlens.profile.perf.RecordingBuilder.Field;
import dev.hotlens.report.top.ConstructedRun;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recordings whose every sample the test chooses, so that each expected figure is a plain sum. */
class CompareTest {
  private static final long MILLISECOND = 1_000_000;
  private static final String COMPARE = "compare ./a.data ./b.data --root ./";

  private static Sandbox box;
  private static ConstructedRun run;

  @BeforeAll
  static void build(@TempDir Path folder, @TempDir Path elsewhere) {
    box = new Sandbox(folder);
    run = new ConstructedRun(box, elsewhere);
  }

  private static RecordingBuilder clock(String name) {
    return run.mapInto(
        new RecordingBuilder().event(name, RecordingBuilder.SOFTWARE, 0, Field.CALL_CHAIN));
  }

  private static void write(
      String file, RecordingBuilder recording, long period, Map<String, Integer> stacks) {
    stacks.forEach((stack, samples) -> run.sample(recording, 0, period, stack).add(samples));
    box.write(file, recording.bytes());
  }

  private static void timed(String file, Map<String, Integer> milliseconds) {
    write(file, clock("cpu-clock"), MILLISECOND, milliseconds);
  }

  private static JsonObject json(String flags) {
    return JsonParser.parseString(box.run(COMPARE + " --format json" + flags).out())
        .getAsJsonObject();
  }

  private static Map<String, String> verdicts(JsonObject report, String list) {
    Map<String, String> verdicts = new HashMap<>();
    for (JsonElement each : report.getAsJsonArray(list)) {
      verdicts.put(
          each.getAsJsonObject().get("name").getAsString(),
          each.getAsJsonObject().get("verdict").getAsString());
    }
    return verdicts;
  }

  @Test
  void leadsWithTheWholeRunAndLeavesTheUntouchedFunctionAlone() {
    timed("a.data", Map.of("main;big;crunch", 460, "main;other", 460));
    timed("b.data", Map.of("main;big;crunch", 50, "main;other", 460));

    String text = box.run(COMPARE).out().replaceAll(" +", " ");

    assertThat(text)
        .startsWith("1.8× faster: 0.92 s → 0.51 s\n")
        .contains(
            "9.2× faster -0.41 s 0 ms 0.46 s 50 ms a.c:2 big",
            "9.2× faster -0.41 s 0.46 s 50 ms libfast.so lib::crunch")
        .doesNotContain("slower", "a.c:3");
    JsonObject report = json(" --all");
    assertThat(report.get("ratio").getAsDouble()).isCloseTo(510 / 920.0, within(1e-9));
    assertThat(report.getAsJsonObject("after").get("seconds").getAsDouble())
        .isCloseTo(0.51, within(1e-9));
    assertThat(verdicts(report, "functions"))
        .isEqualTo(Map.of("main", "faster", "big", "faster", "other", "same"));
    assertThat(verdicts(report, "functionsWithoutSource"))
        .isEqualTo(Map.of("lib::crunch", "faster"));
  }

  @Test
  void sharesKeepTheirFieldsAndCanStillDecide() {
    timed("a.data", Map.of("big", 500, "other", 500));
    timed("b.data", Map.of("big", 125, "other", 500));

    JsonObject other = json(" --all").getAsJsonArray("functions").get(1).getAsJsonObject();

    assertThat(other.get("countAfter").getAsInt()).isEqualTo(500);
    assertThat(other.get("difference").getAsDouble()).isCloseTo(0.3, within(1e-9));
    assertThat(other.get("changed").getAsBoolean()).isTrue();
    assertThat(other.get("verdict").getAsString()).isEqualTo("same");
    assertThat(verdicts(json(" --by share"), "functions"))
        .isEqualTo(Map.of("big", "faster", "other", "slower"));
  }

  @Test
  void anotherFrequencyIsNoChange() {
    timed("a.data", Map.of("main;big", 600, "main;other", 300));
    write(
        "b.data",
        clock("task-clock"),
        MILLISECOND / 4,
        Map.of("main;big", 2400, "main;other", 1200));

    assertThat(box.run(COMPARE).out())
        .startsWith("No change beyond noise: 0.90 s → 0.90 s")
        .contains("No function or line changed");
  }

  @Test
  void theLuckOfSamplingIsNoChange() {
    var random = new Random(7);
    for (int trial = 0; trial < 5; trial++) {
      for (String file : List.of("a.data", "b.data")) {
        Map<String, Integer> stacks = new HashMap<>();
        for (int sample = 0; sample < 2000; sample++) {
          stacks.merge(
              "main;small" + (int) (40 * Math.pow(random.nextDouble(), 3)), 1, Integer::sum);
        }
        timed(file, stacks);
      }
      assertThat(verdicts(json(""), "functions")).isEmpty();
    }
  }

  @Test
  void codeThatOnlyOneRunHasIsNewOrGone() {
    timed("a.data", Map.of("main;big", 500));
    timed("b.data", Map.of("main;big", 500, "main;crunch", 200, "main;other", 200));

    // The earlier build has other() too, so that is not new.
    assertThat(verdicts(json(""), "functions"))
        .isEqualTo(Map.of("main", "slower", "other", "slower"));
    assertThat(verdicts(json(""), "functionsWithoutSource"))
        .isEqualTo(Map.of("lib::crunch", "new"));
    assertThat(box.run("compare ./b.data ./a.data --root ./").out())
        .containsPattern("gone .* lib::crunch");
  }

  @Test
  void stacksOnOneSideMakeNoCallerSlower() {
    timed("a.data", Map.of("big", 500));
    timed("b.data", Map.of("main;other;big", 500));

    assertThat(verdicts(json(""), "functions")).isEmpty();
    assertThat(box.run(COMPARE).err()).contains("Only one of the two runs has call stacks");
  }

  @Test
  void hardwareEventsAreWeighedByTheirPeriodsWithOrWithoutBranches() {
    write("a.data", run.cycles(), 4000, Map.of("main;big", 500, "main;other", 500));
    RecordingBuilder branches =
        run.mapInto(
            new RecordingBuilder()
                .event(
                    "cpu_core/cycles/",
                    RecordingBuilder.HARDWARE,
                    0,
                    Field.CALL_CHAIN,
                    Field.BRANCHES));
    run.sample(branches, 0, 1000, "main;big")
        .branches(run.address("main"), run.address("big"))
        .add(500);
    run.sample(branches, 0, 4000, "main;other")
        .branches(run.address("main"), run.address("other"))
        .add(500);
    box.write("b.data", branches.bytes());

    assertThat(box.run(COMPARE).out()).startsWith("1.6× fewer cycles: 4.0M → 2.5M\n");
    assertThat(verdicts(json(""), "functions"))
        .isEqualTo(Map.of("main", "faster", "big", "faster"));
  }

  @Test
  void ofSeveralEventsTheChosenOneIsCompared() {
    for (String file : List.of("a.data", "b.data")) {
      RecordingBuilder both =
          run.mapInto(
              new RecordingBuilder()
                  .event("cycles", RecordingBuilder.HARDWARE, 0, Field.CALL_CHAIN)
                  .event("cache-misses", RecordingBuilder.HARDWARE, 3, Field.CALL_CHAIN));
      run.sample(both, 0, 1000, "main;big").add(300);
      run.sample(both, 1, 10, "main;big").add(file.equals("a.data") ? 200 : 600);
      box.write(file, both.bytes());
    }

    assertThat(box.run(COMPARE).out()).startsWith("No change beyond noise: 300K → 300K cycles");
    assertThat(box.run(COMPARE + " --event cache-misses").out())
        .startsWith("3.0× more cache-misses: 2.0K → 6.0K");
  }

  @Test
  void unlikeEventsAreRefusedByNameUnlessSharesAreAskedFor() {
    timed("a.data", Map.of("big", 500));
    write("b.data", run.cycles(), 1000, Map.of("big", 500));

    assertThat(box.failure(COMPARE)).contains("cpu-clock", "cycles", "--by share");
    assertThat(box.run(COMPARE + " --by share").out())
        .contains("No function or line changed its share");
  }

  @Test
  void leavingOutTheKernelOnOneSideIsWarnedOf() {
    timed("a.data", Map.of("big", 500));
    write("b.data", clock("cpu-clock:u"), MILLISECOND, Map.of("big", 500));

    assertThat(box.run(COMPARE).err()).contains("warning", "cpu-clock:u", "kernel");
  }

  @Test
  void oneProfileIsNotEnough(@TempDir Path empty) {
    assertThat(box.attempt("compare ./a.data").status()).isEqualTo(2);
    assertThat(new Sandbox(empty).failure("compare --root ./"))
        .contains("no run", "hotlens record");
  }

  @Test
  void fewSamplesGiveABoundOrADoubtAndNoAllClear() {
    timed("a.data", Map.of("big", 160, "other", 840));
    timed("b.data", Map.of("big", 4, "other", 840));
    // Four samples might as well have been eight.
    assertThat(box.run(COMPARE).out()).contains("over 20× faster");

    timed("a.data", Map.of("big", 6));
    timed("b.data", Map.of("big", 12));
    assertThat(box.run(COMPARE).out()).startsWith("Too noisy to tell: 6 ms → 12 ms");
  }
}
