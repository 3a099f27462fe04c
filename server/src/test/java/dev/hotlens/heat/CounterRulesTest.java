package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * In counters/src/shapes.cpp, circle is declared on line 3, square on 4, never_runs on 8 and
 * classify on 12.
 */
class CounterRulesTest {
  private Sandbox box;

  @BeforeEach
  void copyCounters(@TempDir Path folder) {
    box = new Sandbox(folder).with("counters");
  }

  @ParameterizedTest
  @CsvSource({
    "ir-14,ir-22",
    "ir-16,ir-22",
    "ir-19,ir-22",
    "ir-22,ir-22",
    "debug-info,debug-info",
    "binary-file,binary-file"
  })
  void countersReachFunctionsWhateverTheirStaticPrefix(String profile, String binary) {
    Annotated shown =
        box.annotate("--profile profiles/" + profile + ".profraw --binary bin/" + binary);

    // Of 300 rounds, every third calls circle and the others square.
    assertThat(shown.functions("maxCount"))
        .containsEntry("src/shapes.cpp:3", "100")
        .containsEntry("src/shapes.cpp:4", "200");
    assertThat(shown.counts()).isEmpty();
  }

  @Test
  void anIrProfileSaysWhyItHasNoLinesAndNamesNoCalls() {
    Annotated shown = box.annotate("--profile profiles/ir-22.profraw --binary bin/ir-22");

    assertThat(shown.messages()).containsIgnoringCase("replay");
    assertThat(shown.functions("calls")).isEmpty();
    assertThat(
            box.annotate("--profile profiles/entry-first.profraw --binary bin/ir-22")
                .functions("calls"))
        .containsEntry("src/shapes.cpp:12", "300");
  }

  @Test
  void aHashMismatchIsStale() {
    box.write(
        "other",
        box.read("expected/coverage-22.proftext")
            .replaceFirst("(_Z8classifyi\n# Func Hash:\n)\\d+", "$17"));

    Annotated shown = box.annotate("--profile other --binary bin/coverage-22");

    assertThat(shown.functions("stale")).containsOnlyKeys("src/shapes.cpp:12");
    assertThat(shown.counts())
        .doesNotContainKey("src/shapes.cpp:13")
        .containsEntry("src/shapes.cpp:3", "100");
  }

  @Test
  void aCountThatUnderflowedIsFlaggedAndNotRanked() {
    // The last line of clamp<int> is its calls less its early returns: 5 - 9.
    box.write(
        "raced",
        box.read("expected/coverage-22.proftext")
            .replaceFirst("(_Z5clampIiE.*\n(?:.*\n){5})\\d+\n\\d+", "$15\n9")
            .replaceFirst("(_Z5clampIdE.*\n(?:.*\n){5})\\d+\n\\d+", "$10\n0"));

    Annotated shown = box.annotate("--profile raced --binary bin/coverage-22");

    assertThat(shown.lines("underflowed")).containsKey("src/shapes.h:6");
    assertThat(shown.lines("heat")).containsEntry("src/shapes.h:6", "unknown");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ir-22.profraw", "ir-22.profdata"})
  void aNewerVersionIsRefusedByName(String name) {
    byte[] bytes = box.bytes("profiles/" + name);
    bytes[8] = 99;
    box.write("newer", bytes);

    assertThat(box.failure("show ./newer")).contains("newer", "version 99");
  }
}
