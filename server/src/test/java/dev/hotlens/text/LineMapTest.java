package dev.hotlens.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LineMapTest {
  private static final Path FILE = Path.of("a.c");
  private static final String LARGEST = pick("largest", ">");
  private static final String SMALLEST = pick("smallest", "<");

  private static String pick(String name, String sign) {
    return "int %s(int *v, int best) {\n  for (; *v; v++)\n    if (*v %s best)\n      best = *v;\n  return best;\n}\n"
        .formatted(name, sign);
  }

  /** For each line, the line that it was: 0 if new, and negative if edited. */
  private static List<Integer> origins(LineMap map) {
    return IntStream.range(1, map.after().lineCount())
        .map(map::oldLine)
        .mapToObj(old -> map.isEdited(old) ? -old : old)
        .toList();
  }

  private static LineMap between(String before, String after) {
    return LineMap.between(FILE, Document.of(before), Document.of(after));
  }

  @Test
  void similarFunctionsThatChangePlacesKeepTheirLines() {
    assertThat(origins(between(LARGEST + SMALLEST, SMALLEST + LARGEST)))
        .containsExactly(7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6);
  }

  @Test
  void aCopyIsNewAndARenamedFunctionIsNot() {
    assertThat(origins(between(LARGEST, pick("copy", ">") + LARGEST)))
        .containsExactly(0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6);
    assertThat(origins(between(LARGEST, pick("greatest", ">")))).containsExactly(-1, 2, 3, 4, 5, 6);
  }

  @Test
  void aFunctionThatIsOnlyLikeADeletedOneIsInDoubt() {
    assertThat(origins(between(LARGEST, SMALLEST))).allMatch(line -> line < 0);
  }

  @Test
  void equalDefinitionsAreKnownByTheFunctionAboveThem() {
    String variant = "void reset(void) {\n}\n";

    assertThat(
            origins(
                between(
                    LARGEST + variant + SMALLEST + variant,
                    SMALLEST + variant + LARGEST + variant)))
        .containsSequence(14, 15, 16, 1)
        .endsWith(6, 7, 8);
  }

  @Test
  void equalLinesGoWithTheirCase() {
    String function = "void f(int c) {\n  switch (c) {\n%s%s  }\n}\n";
    String one = "  case 1:\n    n++;\n    break;\n";
    String two = one.replace('1', '2');

    assertThat(origins(between(function.formatted(one, two), function.formatted(two, one))))
        .containsExactly(1, 2, 6, 7, 8, 3, 4, 5, 9, 10);
  }

  @Test
  void aFunctionThatIsCutAndPastedKeepsItsLines() {
    LineMap map = between(LARGEST + SMALLEST, LARGEST + SMALLEST);
    map = map.followedBy(map.after().replace(0, 0, 6, 0, ""));
    map = map.followedBy(map.after().replace(6, 0, 6, 0, LARGEST));

    assertThat(origins(map)).containsExactly(7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6);
  }

  @Test
  void anOpenBraceThatIsBeingTypedMovesNothing() {
    LineMap map = between(LARGEST + SMALLEST, LARGEST + SMALLEST);

    assertThat(origins(map.followedBy(map.after().replace(1, 0, 1, 0, "  if (v) {\n"))))
        .containsExactly(1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  }

  @Test
  void aLineThatIsPutBackHasItsCountAgain() {
    LineMap map = between(LARGEST, LARGEST.replace("  return best;\n", ""));

    assertThat(origins(map.followedBy(map.after().replace(4, 0, 4, 0, "  return best;\n"))))
        .containsExactly(1, 2, 3, 4, 5, 6);
  }
}
