package dev.hotlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A refusal at a limit names the file. */
class LimitsTest {
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private static String repeated(String format, int from, int count) {
    return IntStream.range(from, from + count)
        .mapToObj(i -> format.replace("#", Integer.toString(i)))
        .collect(Collectors.joining());
  }

  @Test
  void tooManyTargetsOnOneLine() {
    box.write("wide.txt", "main:1:1\n 1: 1" + repeated(" f#:1", 0, 200_001) + "\n");

    assertThat(box.failure("show ./wide.txt"))
        .contains("wide.txt: main has 200001 call targets", "limit of 200000");
  }

  @Test
  void inputsThatPassALimitOnlyTogether() {
    box.write("first.txt", "main:1:1\n" + repeated(" 1.#: 1\n", 1, 100_001));
    box.write("second.txt", "main:1:1\n" + repeated(" 2.#: 1\n", 1, 100_000));

    assertThat(box.failure("merge ./first.txt ./second.txt -o ./sum"))
        .contains("second.txt, added to the inputs before it: main has 200001 counts");
    assertThat(box.path("sum")).doesNotExist();
  }

  @Test
  void inlineesThatPassALimitOnlyWhenFlattened() {
    box.write(
        "nested.txt",
        "a:1:1\n 1: leaf:1\n"
            + repeated("  1.#: 1\n", 1, 100_001)
            + "b:1:1\n 1: leaf:1\n"
            + repeated("  2.#: 1\n", 1, 100_000));

    assertThat(
            box.failure("merge --convert-sample-profile-layout=flat ./nested.txt -o ./flat.afdo"))
        .contains("flat.afdo: leaf has 200001 counts");
  }

  @Test
  void tooDeepAnInlining() {
    box.write(
        "deep.txt",
        "main:1:1\n"
            + IntStream.rangeClosed(1, 1002)
                .mapToObj(depth -> " ".repeat(depth) + "1: f:1\n")
                .collect(Collectors.joining()));

    assertThat(box.failure("show ./deep.txt")).contains("deep.txt: line", "limit of 1000");
  }
}
