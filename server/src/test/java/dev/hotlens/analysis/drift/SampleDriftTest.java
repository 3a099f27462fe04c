package dev.hotlens.analysis.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A line-based profile of 1,000 samples, whose shares can be read off its text. */
class SampleDriftTest {
  private static final String SOURCE =
      """
      #define LIMIT 9
      volatile int sink;
      static inline void leaf(void) {
        sink++;
      }
      void work(int n) {
        sink = n;
        sink *= LIMIT;
        leaf();
      }
      int main(void) {
        work(sink);
      }
      """;
  private static final String PROFILE =
      "work:900:1\n 1: 100\n 2: 300\n 3: leaf:500\n  1: 500\nmain:100:1\n 1: 100\n";

  private Sandbox box;

  @BeforeEach
  void profile(@TempDir Path folder) {
    box = new Sandbox(folder);
    box.write("a.c", SOURCE);
    box.commit().sh("clang-22 -O2 -g a.c -o app");
    box.write("samples.txt", PROFILE);
  }

  private Drifted drift() {
    return Drifted.in(box, "--profile samples.txt --binary app");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sink *= LIMIT; | // why\\n  sink *= LIMIT; | work | shifted | 0.8
      sink++;        | // why\\n  sink++;        | leaf | shifted | 0.5
      sink = n;      | sink = n + 1;             | work | edited  | 0.1
      LIMIT 9        | LIMIT 10                  | work | edited  | 0.3
      void work(     | void labour(              | work | gone    | 0.9
      """)
  void samplesAreLostLineByLineWithWhatWasInlinedThere(
      String old, String replacement, String function, String state, double share) {
    box.edit("a.c", old, replacement.translateEscapes());

    assertThat(drift().each("state")).isEqualTo(Map.of(function, state));
    assertThat(drift().lostShare()).isEqualTo(share);
  }

  @Test
  void linesBetweenFunctionsShiftNothing() {
    box.edit("a.c", "void work(", "// why\n\nvoid work(");

    assertThat(drift().lostShare()).isZero();
  }

  @Test
  void theLimitIsAPercentage() {
    box.edit("a.c", "sink = n;", "sink = n + 1;");
    String command = "drift --root ./ --profile samples.txt --fail-over ";

    assertThat(
            Stream.of("10", "9.9%", "ten", "101")
                .map(limit -> box.attempt(command + limit).status()))
        .containsExactly(0, 3, 2, 2);
  }

  @Test
  void aRecordingIsRefusedWithTheWayOn() {
    assertThat(
            box.with("recordings")
                .failure("drift --root ./ --profile flat.perf.data --binary bin/app"))
        .contains("hotlens generate");
  }
}
