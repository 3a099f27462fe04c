package dev.hotlens.transform;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Further runs of a program take a short cut, which must lead to the same sum. */
class ManyRunsTest {
  /** Its calls go to a function of its own and to two that the profile cannot name. */
  private static final String PROGRAM =
      """
      #include <stdlib.h>
      #include <string.h>
      #include <ctype.h>
      static int twice(int x) { return 2 * x; }
      int (*volatile calls[])(int) = {twice, toupper, tolower};
      char from[64], to[64];
      int main(int argc, char **argv) {
        srand(atoi(argv[1]));
        for (int left = rand() % 20; left > 0; left--) {
          memcpy(to, from, rand() % 12);
          calls[rand() % 3](left);
        }
      }
      """;

  private Sandbox box;

  @BeforeEach
  void copyCounters(@TempDir Path folder) {
    box = new Sandbox(folder).with("counters");
  }

  @Test
  void runsWithOtherValuesAndAddressesAddUpAsInLlvm() {
    box.write("app.c", PROGRAM);
    box.sh(
        "clang-22 -O1 -fprofile-generate -fPIE -pie app.c -o app && for run in $(seq 10 39); do"
            + " LLVM_PROFILE_FILE=runs/$run ./app $run; done");

    assertThat(MergeTest.records(box.run("merge --text ./runs").out()))
        .isEqualTo(MergeTest.records(box.sh("llvm-profdata-22 merge -j 1 --text runs -o -")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ir-14",
        "coverage-22",
        "ir-32-bit",
        "big-endian",
        "concatenated",
        "continuous",
        "one-byte",
        "mcdc"
      })
  void runsOfAnyFormAddUpLikeTheirIndexedCopies(String name) {
    String raw = "profiles/" + name + ".profraw";
    box.run("merge ./" + raw + " -o ./indexed");
    String merge =
        Arrays.stream(new long[] {1, 1, 1, 100_000, 100_000, 1L << 60, 7})
            .mapToObj(weight -> " --weighted-input=" + weight + ",./INPUT")
            .collect(joining("", "merge --text", ""));

    assertThat(box.run(merge.replace("INPUT", raw)).out())
        .isEqualTo(box.run(merge.replace("INPUT", "indexed")).out());
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 19, 23})
  void indexedFilesOfAnyVersionAddUpLikeTheirText(int release) {
    box.write(
        "text",
        """
        :ir
        bare 1 2 3 4
        values 1 1 5 1 1 1 1 8:2
        bitmap 1 1 6 $1 3
        large 1 2 7 9000000000000000000
        twice 1 1 8
        twice 2 1 9
        """
            .replace(' ', '\n'));
    box.run("merge ./text -o ./indexed --llvm-version=" + release);
    box.run("merge --text ./indexed -o ./text");

    assertThat(box.run("merge --text ./indexed ./indexed --weighted-input=3,./indexed").out())
        .isEqualTo(box.run("merge --text --weighted-input=5,./text").out())
        .contains("15\n20\n", "8:10", "35\n18446744073709551613\n");
  }

  /** Each word of a third run is changed in turn; text never takes the short cut. */
  @Test
  void aRunThatDiffersAnywhereIsReadForWhatItIs() {
    byte[] run = box.bytes("profiles/ir-22.profraw");
    String merge =
        "merge --text --failure-mode=all ./profiles/ir-22.profraw ./profiles/ir-22.profraw";
    box.write("two", box.run(merge).out());
    for (int at = 0; at < run.length; at += Long.BYTES) {
      ByteBuffer changed = ByteBuffer.wrap(run.clone()).order(ByteOrder.LITTLE_ENDIAN);
      box.write("changed", changed.putLong(at, changed.getLong(at) ^ (1L << (at / 8 * 7))).array());

      assertThat(box.attempt(merge + " ./changed").out())
          .as("word at " + at)
          .isEqualTo(box.attempt("merge --text --failure-mode=all ./two ./changed").out());
    }
  }

  @Test
  void faultsAmongManySmallFilesAreReportedInOrder() {
    byte[] run = box.bytes("profiles/ir-22.profraw");
    IntStream.range(100, 700).forEach(number -> box.write("runs/" + number, run));
    box.write("runs/400", Arrays.copyOf(run, run.length - 8));
    box.write("runs/500", "");
    box.write("runs/.hotlens-1-1.tmp", "a draft");
    box.sh("mkdir runs/more && mv runs/600 runs/more/.hidden && mkfifo runs/pipe");
    box.sh("mkdir aside && mv runs/601 aside && ln -s ../aside runs/link && ln -s no runs/broken");

    assertThat(box.run("merge --failure-mode=all ./runs -o ./sum").err())
        .containsSubsequence("500 is empty", "left out", "runs/400", "598 of 600");
    assertThat(box.run("merge --text ./sum").out())
        .isEqualTo(box.run("merge --text --weighted-input=598,./runs/100").out());
  }
}
