package dev.hotlens.report.format;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Aligned columns for the terminal. Cells are escaped. */
public final class Table {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /** One letter for each column: l for left, r for right. */
  public Table(String alignment) {
    this.alignment = alignment;
  }

  public void row(String... cells) {
    rows.add(Arrays.stream(cells).map(Escape::terminal).toList());
  }

  public void print(PrintWriter out, String indent) {
    int[] widths = new int[alignment.length()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    for (List<String> row : rows) {
      var line = new StringBuilder(indent);
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - cell.length());
        line.append(alignment.charAt(column) == 'r' ? padding + cell : cell + padding).append("  ");
      }
      out.println(line.toString().stripTrailing());
    }
  }
}
