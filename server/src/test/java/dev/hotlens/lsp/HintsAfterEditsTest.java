package dev.hotlens.lsp;

import static dev.hotlens.lsp.HintCheck.check;
import static dev.hotlens.lsp.HintCheck.replace;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class HintsAfterEditsTest {
  private static final String SUM =
      """
      | int sum(int *a, int n) {
    3 |   int sum = 0;
  900 |   for (int i = 0; i < n; i++)
  897 |     sum += a[i];
    3 |   return sum;
      | }
  """;

  @Test
  void anEditedLineIsMarked() throws IOException {
    check(
        SUM,
        replace("sum += a[i]", "sum -= a[i]"),
        """
  int sum(int *a, int n) {
    int sum = 0;  // 3
    for (int i = 0; i < n; i++)  // 900
      sum -= a[i];  // 897 (stale)
    return sum;  // 3
  }
  """);
  }

  @Test
  void aNewLineHasNoCountAndMovesTheOthers() throws IOException {
    check(
        SUM,
        replace("  for (", "  if (!a) return 0;\n  for ("),
        """
  int sum(int *a, int n) {
    int sum = 0;  // 3
    if (!a) return 0;
    for (int i = 0; i < n; i++)  // 900
      sum += a[i];  // 897
    return sum;  // 3
  }
  """);
  }
}
