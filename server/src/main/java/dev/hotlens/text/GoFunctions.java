package dev.hotlens.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the functions of a Go text. Go ends declarations with the line, which C's rules miss. */
final class GoFunctions {
  /** The keyword, the type of a method's receiver, and the name. */
  private static final Pattern HEAD =
      Pattern.compile(
          "func(?: |\\((?:\\w++[ *])?\\*?(\\w++)(?:\\[[^]]*+])?\\))(?!(?:func|map)\\b)(\\w++)(?=[(\\[])",
          Pattern.UNICODE_CHARACTER_CLASS);

  private final List<CodeScanner.Line> lines;

  private GoFunctions(List<CodeScanner.Line> lines) {
    this.lines = lines;
  }

  static List<FunctionSpan> find(List<CodeScanner.Line> lines) {
    var finder = new GoFunctions(lines);
    List<FunctionSpan> found = new ArrayList<>();
    for (int line = 1; line <= lines.size(); line++) {
      Matcher head = HEAD.matcher(finder.shape(line));
      FunctionSpan function = head.lookingAt() ? finder.read(head, line) : null;
      if (function != null) {
        found.add(function);
        line = function.lastLine();
      }
    }
    return List.copyOf(found);
  }

  /**
   * Null if it has no body. Named functions do not nest, so the next one ends any that is still
   * open.
   */
  private @Nullable FunctionSpan read(Matcher head, int first) {
    var signature = new StringBuilder();
    int depth = 0;
    int bodyLine = 0;
    int last = first;
    for (int line = first; line <= lines.size(); line++) {
      String shape = shape(line);
      if (line > first && HEAD.matcher(shape).lookingAt()) {
        break;
      }
      for (int at = line == first ? head.end() : 0; at < shape.length(); at++) {
        char c = shape.charAt(at);
        if (c == '{'
            && depth == 0
            && bodyLine == 0
            && !shape.startsWith("interface", at - "interface".length())
            && !shape.startsWith("struct", at - "struct".length())) {
          bodyLine = line;
        } else if (bodyLine == 0) {
          signature.append(c);
        }
        depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
      }
      last = shape.isEmpty() ? last : line;
      if (depth <= 0) {
        break;
      }
    }
    return bodyLine == 0
        ? null
        : new FunctionSpan(
            Objects.toString(head.group(1), ""),
            head.group(2),
            signature.toString(),
            first,
            first,
            bodyLine,
            last);
  }

  private String shape(int line) {
    return lines.get(line - 1).shape();
  }
}
