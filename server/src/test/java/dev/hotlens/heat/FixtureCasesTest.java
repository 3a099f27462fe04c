package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every committed profile and binary, against what LLVM's tools and perf say of them. */
class FixtureCasesTest {
  static Stream<Arguments> cases() {
    return Stream.of("demo", "builds", "counters", "recordings")
        .flatMap(
            folder ->
                Annotated.rows(folder + "/cases.tsv")
                    .map(row -> Arguments.of(folder, row[0], row[1], row[2])));
  }

  @ParameterizedTest(name = "{0}: {1} on {2}")
  @MethodSource("cases")
  void agreesToTheLastCount(String folder, String profile, String binary, String name) {
    String expected = folder + "/expected/" + name;
    Annotated shown =
        new Sandbox(Fixtures.path(folder))
            .annotate(
                "--profile "
                    + profile
                    + (binary.equals("-") ? "" : " --binary " + binary)
                    + (binary.endsWith("build-id") ? " --debug-path bin/debug" : ""));

    assertThat(shown.counts())
        .isNotEmpty()
        .isEqualTo(Annotated.expected(expected + ".lines.tsv", 2));
    if (folder.equals("recordings")) {
      assertThat(shown.lines("total")).isEqualTo(Annotated.expected(expected + ".lines.tsv", 3));
    }
    if (Files.exists(Fixtures.path(expected + ".functions.tsv"))) {
      assertThat(shown.lines("heat")).isEqualTo(Annotated.expected(expected + ".lines.tsv", 3));
      assertThat(shown.functions("count"))
          .containsAllEntriesOf(Annotated.expected(expected + ".functions.tsv", 3));
      assertThat(shown.functions("heat"))
          .containsAllEntriesOf(Annotated.expected(expected + ".functions.tsv", 4));
    }
  }
}
