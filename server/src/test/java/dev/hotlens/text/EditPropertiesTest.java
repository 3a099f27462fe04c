package dev.hotlens.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each line of the text carries a number of its own, so a test can tell where it came from. */
class EditPropertiesTest {
  private static final List<String> COMMON = List.of("}", "", "  return 0;", "  break;");

  /**
   * @param origin the 1-based line that this was; 0 for a new one
   */
  private record Line(String text, int origin, boolean edited) {}

  @Property(tries = 400, seed = "11")
  void noCountLandsOnALineThatItDoesNotBelongTo(@ForAll long seed) {
    var random = new Random(seed);
    List<Line> lines = new ArrayList<>();
    for (int number = 1; number <= 60; number++) {
      lines.add(
          new Line(
              random.nextInt(4) == 0
                  ? COMMON.get(random.nextInt(COMMON.size()))
                  : "  total_" + number + " += weigh(item, " + random.nextInt(1000) + ");",
              number,
              false));
    }
    Document profiled = documentOf(lines);
    Document buffer = profiled;
    LineDiff typed = LineDiff.between(profiled, buffer);
    for (int edits = random.nextInt(12); edits >= 0; edits--) {
      buffer = edit(lines, buffer, random);
      typed = typed.followedBy(buffer);
    }
    assertThat(buffer.text()).isEqualTo(documentOf(lines).text());

    for (LineDiff diff : List.of(typed, LineDiff.between(profiled, documentOf(lines)))) {
      for (int now = 1; now <= lines.size(); now++) {
        Line line = lines.get(now - 1);
        int old = diff.oldLine(now);
        if (old != 0 && !diff.isEdited(old)) {
          assertThat(profiled.line(old))
              .as("shown as untouched")
              .isEqualToIgnoringWhitespace(line.text);
        }
        if (old != 0) {
          assertThat(diff.newLine(old)).isEqualTo(now);
        }
        if (line.text.contains("total_") && !line.edited) {
          assertThat(old).as(line.text).isEqualTo(line.origin);
        }
        if (line.text.contains("total_") && line.edited) {
          assertThat(old).as(line.text).isIn(0, line.origin);
        }
      }
    }
    LineDiff undone =
        typed.followedBy(buffer.replace(0, 0, buffer.lineCount(), 0, profiled.text()));
    assertThat(IntStream.rangeClosed(1, 60))
        .allMatch(line -> undone.newLine(line) == line && !undone.isEdited(line));
  }

  private static Document edit(List<Line> lines, Document text, Random random) {
    int at = random.nextInt(lines.size());
    Line line = lines.get(at);
    switch (random.nextInt(4)) {
      case 0 -> {
        lines.add(
            at,
            new Line(
                random.nextBoolean()
                    ? "  puts(\"" + random.nextLong() + "\");"
                    : COMMON.get(random.nextInt(COMMON.size())),
                0,
                false));
        return text.replace(at, 0, at, 0, lines.get(at).text + "\n");
      }
      case 1 -> {
        lines.remove(at);
        return text.replace(at, 0, at + 1, 0, "");
      }
      case 2 -> {
        lines.set(at, new Line("\t" + line.text, line.origin, line.edited));
        return text.replace(at, 0, at, 0, "\t");
      }
      default -> {
        lines.set(at, new Line(line.text + " x++;", line.origin, true));
        return text.replace(at, line.text.length(), at, line.text.length(), " x++;");
      }
    }
  }

  private static Document documentOf(List<Line> lines) {
    return Document.of(lines.stream().map(line -> line.text + "\r\n").collect(joining()));
  }
}
