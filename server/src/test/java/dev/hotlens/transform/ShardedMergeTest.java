package dev.hotlens.transform;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Main;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.transform.FleetProfiles.Kind;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A merge of merges is one merge of everything, byte for byte. */
class ShardedMergeTest {
  private static final int SEEDS = 4;

  private record Input(BigInteger weight, Path file) {
    Input times(BigInteger factor) {
      return new Input(weight.multiply(factor), file);
    }
  }

  private Sandbox box;
  private int files;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  /** Three of these multiply to less than 2^64. */
  private static BigInteger weight(Random random) {
    return BigInteger.valueOf(List.of(1, 1, 3, 1 << 21).get(random.nextInt(4)));
  }

  private Path merge(List<Input> inputs, String flags) {
    String output = "merged" + files++;
    box.write(
        "list",
        inputs.stream().map(input -> input.weight + "," + input.file).collect(joining("\n")));
    box.run("merge -f ./list -o ./" + output + flags);
    return box.path(output);
  }

  /**
   * Merges one to three new profiles, or as many such merges, and adds the profiles to {@code all}
   * with the weights that they have in the result.
   */
  private Path mergeTree(
      FleetProfiles fleet, Kind kind, int levels, String flags, List<Input> all) {
    List<Input> inputs = new ArrayList<>();
    for (int left = 1 + fleet.random().nextInt(3); left > 0; left--) {
      List<Input> below = new ArrayList<>();
      Path file;
      if (levels > 1) {
        file = mergeTree(fleet, kind, 1 + fleet.random().nextInt(levels - 1), flags, below);
      } else {
        file = box.write("profile" + files++, fleet.next(kind));
        below.add(new Input(BigInteger.ONE, file));
      }
      BigInteger weight = weight(fleet.random());
      inputs.add(new Input(weight, file));
      below.forEach(input -> all.add(input.times(weight)));
    }
    return merge(inputs, flags);
  }

  @ParameterizedTest
  @EnumSource
  void anyTreeOfWeightedMergesGivesTheFileOfOneMerge(Kind kind) {
    // Text names no compiler. Samples may also be stored in other ways on the way.
    List<String> flags =
        kind.name().endsWith("SAMPLES")
            ? List.of("", " --use-md5", " --compress-all-sections")
            : List.of(" --llvm-version=19", " --llvm-version=19 --failure-mode=all");
    for (int seed = 0; seed < SEEDS; seed++) {
      List<Input> all = new ArrayList<>();
      String chosen = flags.get(seed % flags.size());

      Path sharded = mergeTree(new FleetProfiles(seed), kind, 3, chosen, all);

      assertThat(sharded).as("seed " + seed).hasSameBinaryContentAs(merge(all, chosen));
    }
  }

  @Test
  void countsThatAreWrittenUnderTwoHashesAreAddedOnce() {
    box.write("old", "f\n0x6fedcba987654000\n1\n100\n");
    box.write("new", "f\n0x0fedcba987654000\n1\n7\n");
    box.run("merge ./old ./new -o ./sum");

    box.run("merge ./sum ./new -o ./sum");

    assertThat(box.sh("llvm-profdata-22 show --all-functions sum"))
        .containsSubsequence("Function count: 114", "Function count: 114", "Functions shown: 2");
  }

  @Test
  void aValueThatAShardHadNoRoomForIsLost() {
    String start = ":ir\nf\n1\n1\n1\n1\n1\n1\n";
    box.write(
        "full",
        IntStream.range(0, 255)
            .mapToObj(size -> size + ":10\n")
            .collect(joining("", start + "255\n", "")));
    box.write("rare", start + "1\n999:6\n");
    box.run("merge ./rare ./full -o ./shard");

    assertThat(box.run("merge --text ./rare ./rare ./full").out()).contains("999:12");
    assertThat(box.run("merge --text ./rare ./shard").out()).doesNotContain("999:");
  }

  @Test
  void theManualsRecipeGivesTheFileOfOneMerge() throws IOException {
    Tools.require("parallel");
    box.with("counters");
    box.write(
        "inputs.txt",
        IntStream.rangeClosed(1, 1001)
            .mapToObj(weight -> weight + "," + box.path("profiles/ir-22.profraw") + "\n")
            .collect(joining()));
    box.run("merge -f ./inputs.txt -o ./whole");

    Tools.Result result = runRecipe();

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.err()).contains("Merged 1000 files", "Merged 2 files");
    assertThat(box.path("app.profdata")).hasSameBinaryContentAs(box.path("whole"));
  }

  @Test
  void theManualsRecipeWritesNothingIfAShardFails() throws IOException {
    Tools.require("parallel");
    box.write("inputs.txt", "missing.profraw\n");

    Tools.Result result = runRecipe();

    assertThat(result.status()).isNotZero();
    assertThat(result.err()).contains("missing.profraw").doesNotContain("nothing to merge");
    assertThat(box.path("app.profdata")).doesNotExist();
  }

  private Tools.Result runRecipe() throws IOException {
    String manual =
        Files.readString(Fixtures.projectRoot().resolve("docs/merge-and-supplement.md"));
    int start = manual.indexOf("```sh\n", manual.indexOf("### Past one machine"));
    String recipe = manual.substring(start + "```sh\n".length(), manual.indexOf("```\n", start));
    String launcher =
        "#!/bin/sh\nexec \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -cp '%s' %s \"$@\"\n"
            .formatted(System.getProperty("java.class.path"), Main.class.getName());
    assertThat(box.write("tools/hotlens", launcher).toFile().setExecutable(true)).isTrue();
    return Tools.attempt(box.root(), "sh", "-c", "PATH=\"$PWD/tools:$PATH\"\n" + recipe);
  }
}
