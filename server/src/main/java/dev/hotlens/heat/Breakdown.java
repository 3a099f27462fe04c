package dev.hotlens.heat;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A titled list that explains a line: its discriminators, call targets, branches and so on. */
public record Breakdown(String title, List<Row> rows) {
  public static List<Row> hottestFirst(List<Row> rows) {
    return rows.stream()
        .sorted(
            Comparator.comparing(Row::count, Long::compareUnsigned)
                .reversed()
                .thenComparing(Row::label))
        .toList();
  }

  /** A label is plain text; with a {@code link}, a click on it goes there. */
  public record Row(String label, long count, @Nullable Place link) {}
}
