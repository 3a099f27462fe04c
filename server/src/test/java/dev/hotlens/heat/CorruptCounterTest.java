package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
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

/** A program can overwrite its own counters. Such a counter is never added up, nor shown. */
class CorruptCounterTest {
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  /** Changes each little-endian word of this value, of which there must be one. */
  static byte[] replaced(byte[] bytes, long old, long replacement) {
    ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int[] places =
        IntStream.rangeClosed(0, bytes.length - Long.BYTES)
            .filter(at -> words.getLong(at) == old)
            .toArray();
    assertThat(places).isNotEmpty();
    Arrays.stream(places).forEach(at -> words.putLong(at, replacement));
    return bytes;
  }

  private void train(String flags) {
    box.write(
        "a.c",
        """
        int minor(int n) {
          int s = 0;
          for (int i = 0; i < n; i++)
            s ^= i;
          return s;
        }
        int main(void) {
          for (volatile int i = 0; i < 5000; i++)
            minor(i == 0 ? 1234 : 0);
        }
        """);
    box.sh("clang-22 -g " + flags + " a.c -o app && LLVM_PROFILE_FILE=good.profraw ./app");
  }

  private void corrupt(long counter) {
    box.write("bad.profraw", replaced(box.bytes("good.profraw"), 1234, counter));
  }

  @Test
  void aMergeStopsWhereLlvmProfdataDoesAndNamesTheFunction() {
    train("-fprofile-generate");
    box.write("out", "precious");
    for (long counter : new long[] {(1L << 56) + 1, 13L << 60, -1, -2}) {
      corrupt(counter);
      assertThat(box.sh("llvm-profdata-22 merge bad.profraw -o theirs 2>&1 || true"))
          .contains("excessively large");

      assertThat(box.failure("merge ./good.profraw ./bad.profraw -o ./out"))
          .contains("bad.profraw", "minor", Long.toUnsignedString(counter), "--failure-mode=warn");
      assertThat(box.read("out")).isEqualTo("precious");
    }
    corrupt(1L << 56);
    assertThat(box.run("merge --text ./bad.profraw").out())
        .isEqualTo(box.sh("llvm-profdata-22 merge --text bad.profraw -o -"));
  }

  @Test
  void aLenientMergeLeavesOutOnlyThatFunctionOfThatFile() {
    train("-fprofile-generate");
    corrupt(13L << 60);

    Tools.Result merged = box.run("merge --failure-mode=warn --text ./bad.profraw ./good.profraw");

    assertThat(merged.err()).containsPattern("warning: .*bad.profraw.*minor");
    assertThat(merged.out()).contains("\n1234\n", "\n10000\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-fprofile-generate", "-fprofile-instr-generate -fcoverage-mapping"})
  void aLoadShowsNoCountForTheFunctionAndKeepsTheOthersHot(String flags) {
    train(flags);
    corrupt(3L << 60);

    Annotated shown = box.annotate("--profile bad.profraw --binary app");

    assertThat(shown.messages()).containsPattern("warning: .*bad.profraw.*minor");
    assertThat(shown.functions("heat"))
        .containsEntry("a.c:1", "unknown")
        .containsEntry("a.c:7", "hot");
    assertThat(shown.counts().keySet()).noneMatch(place -> place.matches("a.c:[1-6]"));
  }

  @Test
  void aWrappedCounterThatAnotherToolMergedMakesNothingCold() {
    train("-fprofile-generate");
    corrupt(13L << 60);
    box.sh("llvm-profdata-22 merge --failure-mode=warn bad.profraw -o merged");

    Annotated shown = box.annotate("--profile merged --binary app");

    assertThat(shown.functions("heat"))
        .containsEntry("a.c:1", "unknown")
        .containsEntry("a.c:7", "hot");
  }
}
