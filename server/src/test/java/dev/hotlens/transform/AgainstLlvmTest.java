package dev.hotlens.transform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random profiles give llvm-profdata's results. */
class AgainstLlvmTest {
  private static final int SEEDS = 6;
  private static final String INPUTS = " ./a --weighted-input=3,./b ./c";
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    Tools.require("llvm-profdata-22", "llvm-profdata-14");
    box = new Sandbox(folder);
  }

  private void writeInputs(Supplier<String> profile) {
    Stream.of("a", "b", "c").forEach(name -> box.write(name, profile.get()));
  }

  private void assertSame(String flags, String ownFlags, String reader, int release) {
    box.run("merge " + flags + ownFlags + " -o ./ours");
    box.sh("llvm-profdata-" + release + " merge " + flags + " -o theirs");
    String dump =
        "llvm-profdata-%1$d merge %2$s --text %3$s -o - && llvm-profdata-%1$d show %2$s --detailed-summary %3$s | grep -E 'count >=|^Total|^Max'";
    assertThat(box.sh(dump.formatted(release, reader, "ours")))
        .as(flags)
        .isEqualTo(box.sh(dump.formatted(release, reader, "theirs")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-j 1",
        "-j 1 -sparse",
        "-j 1 --text",
        "-j 1 --function=n[A-F]",
        "-j 1 --no-function=unit"
      })
  void instrumentationMerge(String flags) {
    for (int seed = 0; seed < SEEDS; seed++) {
      writeInputs(new RandomProfiles(seed)::instrumentation);
      assertSame(flags + INPUTS, "", "", 22);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--text",
        "--binary",
        "--extbinary",
        "--compress-all-sections",
        "--use-md5",
        "--split-layout",
        "--gen-partial-profile",
        "--convert-sample-profile-layout=flat",
        "--function=n[A-F]",
        "--output-size-limit=2500"
      })
  void sampleMerge(String flags) {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new RandomProfiles(seed);
      writeInputs(() -> random.samples(false));
      assertSame("--sample " + flags + INPUTS, "", "--sample", 22);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--extbinary",
        "--use-md5",
        "--convert-sample-profile-layout=flat",
        "--convert-sample-profile-layout=nest",
        "--sample-trim-cold-context",
        "--sample-merge-cold-context",
        "--sample-merge-cold-context --sample-frame-depth-for-cold-context=2"
      })
  void contextMerge(String flags) {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new RandomProfiles(seed);
      writeInputs(() -> random.samples(true));
      assertSame("--sample " + flags + INPUTS, "", "--sample", 22);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--suppl-min-size-threshold=10",
        "--suppl-min-size-threshold=0",
        "--suppl-min-size-threshold=2 --zero-counter-threshold=0.2",
        "--instr-prof-cold-threshold=5000"
      })
  void supplement(String flags) {
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
      var random = new RandomProfiles(seed);
      box.write("training", random.instrumentation());
      box.write("production", random.samples(false));
      assertSame(
          "--supplement-instr-with-sample=./production ./training " + flags,
          " --match-names=llvm --llvm-version=22",
          "",
          22);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--instr", "--sample"})
  void overlap(String kind) {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new RandomProfiles(seed);
      writeInputs(kind.equals("--instr") ? random::instrumentation : () -> random.samples(false));

      List<String> theirs =
          box.sh("llvm-profdata-22 overlap " + kind + " a b").lines().skip(1).toList();

      assertThat(
              box.run("overlap " + kind + " ./a ./b")
                  .out()
                  .lines()
                  .skip(1)
                  .takeWhile(line -> !line.equals("Functions that differ most:"))
                  .toList())
          .containsExactlyElementsOf(theirs);
    }
  }

  @Test
  void anOlderReleaseReadsWhatIsWrittenForIt() {
    writeInputs(() -> new RandomProfiles(1).instrumentation().replace(';', ':'));

    assertSame("-j 1" + INPUTS, " --llvm-version=14", "", 14);
  }
}
