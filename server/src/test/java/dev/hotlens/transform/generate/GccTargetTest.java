package dev.hotlens.transform.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.SampleRecord;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GccTargetTest {
  private static final String FROM_TRACE =
      "generate --perfscript ./traces/gcc-cold-parts.trace --binary ./bin/gcc-cold-parts";

  @Test
  void gccGivesTheLoopTheCountOfTheRecording(@TempDir Path folder) {
    Sandbox box = new Sandbox(folder).with("builds");
    String release = box.sh("gcc -dumpversion").strip();
    box.run(FROM_TRACE + " --format gcov --gcc-version " + release + " -o ./a.gcov");

    box.sh("gcc -O2 -g -Werror -fauto-profile=a.gcov -fdump-ipa-afdo=afdo.txt -c src/main.c");

    // llvm-profgen's count for the loop's busiest line.
    long expected =
        box.read("expected/gcc-cold-parts.lines.tsv")
            .lines()
            .filter(line -> line.matches("src/main.c\t[789]\t.*"))
            .mapToLong(line -> Long.parseLong(line.split("\t", -1)[2]))
            .max()
            .orElseThrow();
    assertThat(box.read("afdo.txt")).contains("[count: " + expected + "]");
  }

  @Test
  void everyVersionReadsBackWithTheSameLines(@TempDir Path folder) {
    Sandbox box = new Sandbox(folder).with("builds");
    Set<String> texts = new HashSet<>();
    for (int release : new int[] {11, 12}) {
      box.run(FROM_TRACE + " --format gcov --gcc-version " + release + " -o ./a.gcov");
      texts.add(box.run("merge --sample --text ./a.gcov").out());
    }
    assertThat(texts).hasSize(1);
    texts.clear();
    for (int release : new int[] {13, 16}) {
      box.run(FROM_TRACE + " --format gcov --gcc-version " + release + " -o ./a.gcov");
      texts.add(box.run("merge --sample --text ./a.gcov").out());
    }
    assertThat(texts).singleElement().asString().contains("main:");
  }

  @Test
  void eachReleaseGetsTheDiscriminatorsThatItLooksUp() {
    var record = new SampleRecord(FunctionName.of("f"));
    record.addCount(Location.of(3, 1), 10);
    record.addCount(Location.of(3, 2), 7);

    assertThat(bodyOf(new GccTarget(12).adapted(record))).containsExactly("3: 10");
    assertThat(bodyOf(new GccTarget(15).adapted(record))).containsExactly("3.1: 10", "3.2: 7");

    int firstCopyUnrolledFourTimes = 1 << 15 | 4 << 8;
    record.addCount(Location.of(3, firstCopyUnrolledFourTimes | 2), 100);
    assertThat(bodyOf(new GccTarget(16).adapted(record))).containsExactly("3.1: 10", "3.2: 407");
  }

  private static List<String> bodyOf(SampleRecord record) {
    return IntStream.range(0, record.bodySize())
        .mapToObj(i -> Location.text(record.location(i)) + ": " + record.count(i))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "_ZN3BoxC4Ei,_ZN3BoxC2Ei",
    "_ZN3BoxD4Ev,_ZN3BoxD2Ev",
    "_ZN1C4EvalEv,_ZN1C4EvalEv",
    "C4E,C4E"
  })
  void aConstructorGetsTheNameOfItsCode(String recorded, String compiled) {
    assertThat(GccTarget.asCompiled(FunctionName.of(recorded))).hasToString(compiled);
  }

  @ParameterizedTest
  @CsvSource({
    "--format gcov,go together",
    "--gcc-version 12,go together",
    "--format gcov --gcc-version 17,not for 17"
  })
  void theReleaseMustBeKnown(String flags, String message, @TempDir Path folder) {
    Tools.Result result = new Sandbox(folder).attempt(FROM_TRACE + " -o ./a " + flags);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}
