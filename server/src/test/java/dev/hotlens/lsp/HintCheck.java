package dev.hotlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tests what a user sees. The source is C, with {@code count |} before each line; the count may be
 * left out. It is compiled, given a sample profile of those counts, opened in an editor and edited.
 * What is expected is the new text, with each hint as a comment at the end of its line.
 */
public final class HintCheck {
  private static final Pattern FUNCTION = Pattern.compile("\\w.*?(\\w+)\\(.*\\{");

  private HintCheck() {}

  public static UnaryOperator<String> replace(String old, String replacement) {
    return text -> {
      assertThat(text).containsOnlyOnce(old);
      return text.replace(old, replacement);
    };
  }

  public static void check(String counted, UnaryOperator<String> edit, String expected)
      throws IOException {
    var box =
        new Sandbox(
            Files.createTempDirectory(Fixtures.projectRoot().resolve("server/target"), "check"));
    List<String[]> rows = counted.lines().map(row -> row.split(" ?\\| ?", 2)).toList();
    String source = rows.stream().map(row -> row[1] + "\n").collect(Collectors.joining());
    Path file = box.write("a.c", source);
    box.sh("clang-22 -g -shared -fPIC a.c -o a.so");
    box.write("a.prof", profileOf(rows));
    box.write(".hotlens.json", "{\"profiles\": [\"a.prof\"], \"binaries\": [\"a.so\"]}");
    try (Editor editor = Editor.in(box.root())) {
      editor.open(file);
      String edited = edit.apply(source);
      editor.edit(file, 1, rows.size(), edited);
      assertThat(withHints(edited, editor.hints(file))).isEqualTo(expected);
    }
  }

  private static String profileOf(List<String[]> rows) {
    var profile = new StringBuilder();
    int declared = 0;
    for (int line = 0; line < rows.size(); line++) {
      Matcher function = FUNCTION.matcher(rows.get(line)[1]);
      if (function.matches()) {
        profile.append(function.group(1)).append(":1:0\n");
        declared = line;
      }
      if (!rows.get(line)[0].isBlank()) {
        profile.append(" %d: %s\n".formatted(line - declared, rows.get(line)[0].strip()));
      }
    }
    return profile.toString();
  }

  private static String withHints(String text, Map<Integer, String> hints) {
    var shown = new StringBuilder();
    int number = 0;
    for (String line : text.lines().toList()) {
      String hint = hints.get(++number);
      shown.append(line).append(hint == null ? "" : "  // " + hint).append('\n');
    }
    return shown.toString();
  }
}
