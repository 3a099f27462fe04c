package dev.hotlens.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotlens.cli.Cli;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest {
  private Sandbox box;

  @BeforeEach
  void copyCounters(@TempDir Path folder) {
    box = new Sandbox(folder).with("counters");
  }

  /** In any order, and without the flags of the header, which releases spell differently. */
  static Set<String> records(String text) {
    return Set.of(text.replaceAll("(?m)^[#:].*\n", "").strip().split("\n\n+", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ir-14",
        "ir-16",
        "ir-19",
        "ir-22",
        "coverage-14",
        "coverage-16",
        "coverage-19",
        "coverage-22",
        "ir-32-bit",
        "big-endian",
        "concatenated",
        "continuous",
        "one-byte",
        "entry-first",
        "second-round",
        "temporal",
        "mcdc",
        "debug-info",
        "binary-file"
      })
  void readsEachRawFormAsItsOwnReleaseDoes(String name) {
    String correlation =
        name.equals("debug-info") || name.equals("binary-file")
            ? " --" + name + "=./bin/" + name
            : "";
    box.run("merge ./profiles/" + name + ".profraw -o ./indexed" + correlation);

    assertThat(records(box.run("merge --text ./indexed").out()))
        .isEqualTo(records(box.read("expected/" + name + ".proftext")));
  }

  @ParameterizedTest
  @CsvSource({"14,7", "15,8", "16,9", "17,10", "18,11", "19,12", "22,13"})
  void everyIndexedVersionIsWrittenAndRead(int release, int version) {
    assertThat(
            box.run("merge ./profiles/ir-22.profraw --llvm-version=" + release + " -o ./out").err())
        .contains("version " + version);

    assertThat(box.bytes("out")[8]).isEqualTo((byte) version);
    assertThat(records(box.sh("llvm-profdata-22 merge --text out -o -")))
        .containsAll(records(box.run("merge --text ./out").out()))
        .anyMatch(record -> record.startsWith("_Z8classifyi"));
  }

  @Test
  void rawFilesOfDifferentVersionsMergeIntoOneThatTheOldestCompilerReads() {
    box.run("merge ./profiles/coverage-14.profraw ./profiles/coverage-19.profraw -o ./out");

    assertThat(box.sh("llvm-profdata-14 show --function=circle out"))
        .contains("Function count: 200");
  }

  @ParameterizedTest
  @CsvSource({"coverage-22,front-end", "entry-first,entry-first", "one-byte,one-byte"})
  void countersThatMeanDifferentThingsAreRefused(String other, String kind) {
    assertThat(
            box.failure(
                "merge --failure-mode=all ./profiles/ir-22.profraw ./profiles/"
                    + other
                    + ".profraw -o ./out"))
        .contains("ir-22.profraw", other + ".profraw", kind);
    assertThat(box.path("out")).doesNotExist();
  }

  @Test
  void aValueThatIsNewToASiteIsWeighted() {
    box.write("a", ":ir\nf\n1\n1\n1\n1\n1\n1\n1\n8:5\n");
    box.write("b", ":ir\nf\n1\n1\n1\n1\n1\n1\n2\n8:1\n16:1\n");

    assertThat(box.run("merge -text ./a -weighted-input=10,./b").out()).contains("8:15\n16:10\n");
  }

  @Test
  void aTruncatedInputFailsTheMergeOrIsLeftOutWhole() {
    byte[] whole = box.bytes("profiles/ir-22.profraw");
    box.write("cut", Arrays.copyOf(whole, whole.length - 30));
    box.write("empty", "");
    box.write("out/old", "precious");
    String merge = "merge ./profiles/ir-22.profraw ./cut ./empty --text -o ./out/old";

    assertThat(box.failure(merge)).contains("cut");
    assertThat(box.path("out/old")).hasContent("precious");
    assertThat(box.run(merge + " --failure-mode=all").err())
        .contains("left out", "cut", "empty is empty", "1 of 3");
    assertThat(records(box.read("out/old")))
        .isEqualTo(records(box.read("expected/ir-22.proftext")));
    assertThat(box.sh("ls -A out")).isEqualTo("old\n");
    assertThat(box.failure("merge ./empty ./empty -o ./none")).contains("empty");
  }

  @Test
  void listsAndFoldersAreInputsAndTheOutputMayBeOne() {
    box.write("runs/déjà vu/1", "f\n1\n1\n5\n");
    box.write("runs/2", "f\n1\n1\n7\n");
    box.write("sum", "f\n1\n1\n100\n");
    box.write("list", "\uFEFF# runs\r\n\r\n 2," + box.path("runs") + " \r\n" + box.path("sum"));

    box.run("merge -f ./list -text -o ./sum");

    assertThat(box.read("sum")).contains("\n124\n");
  }

  @Test
  void md5NamesAndThePartialFlagAreKept() {
    Path builds = Fixtures.path("builds/profiles");
    Cli.run(
        "merge",
        builds.resolve("use-md5"),
        builds.resolve("gen-partial-profile"),
        "-o",
        box.path("out"));

    assertThat(box.sh("llvm-profdata-22 show --sample --show-sec-info-only out"))
        .contains("md5", "partial");
  }

  @Test
  void aFlagIsRefusedByNameOrSaidToBeIdle() {
    assertThat(box.attempt("merge -write-prev-version ./profiles/ir-22.profraw -o ./out").err())
        .contains("--write-prev-version", "--llvm-version");
    assertThat(box.run("merge -use-md5 ./profiles/ir-22.profraw -o ./out").err())
        .contains("--use-md5 has no effect");
  }

  @Test
  void aFullDiskIsAnError() {
    assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no /dev/full");

    assertThat(box.failure("merge ./profiles/ir-22.profraw -o /dev/full"))
        .contains("/dev/full", "space");
  }
}
