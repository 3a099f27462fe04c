package dev.hotlens.remarks;

import java.util.ArrayList;
import java.util.List;

/** Puts together the message of one of gcc's records, and finds the call that it is about. */
final class GccMessage {
  private final StringBuilder text = new StringBuilder();
  private final List<String> functions = new ArrayList<>(2);

  /** What follows the first line is whatever gcc logged next. */
  private boolean ended;

  void addText(String part) {
    if (!ended) {
      int lineEnd = part.indexOf('\n', text.isEmpty() ? 1 : 0);
      ended = lineEnd >= 0;
      text.append(part, 0, ended ? lineEnd : part.length());
    }
  }

  void addCode(String code) {
    addText(code.replace('\n', ' '));
  }

  /** Takes a node of the call graph, such as "int ns::f(T) [with T = int]/20". */
  void addFunction(String node) {
    if (!ended) {
      functions.add(nameIn(node));
      text.append(functions.get(functions.size() - 1));
    }
  }

  String text() {
    return text.toString().strip();
  }

  boolean namesCall() {
    return functions.size() >= 2;
  }

  String caller() {
    return functions.get(startsWithCaller() ? 0 : 1);
  }

  String callee() {
    return functions.get(startsWithCaller() ? 1 : 0);
  }

  /** A miss says "caller -> callee", and a success "callee into caller". */
  private boolean startsWithCaller() {
    return text.indexOf(functions.get(0) + " -> ") >= 0;
  }

  /** The qualified name, without the node's number, the return type and the parameters. */
  private static String nameIn(String node) {
    int with = node.indexOf(" [with ");
    int end = with >= 0 ? with : node.lastIndexOf('/') > 0 ? node.lastIndexOf('/') : node.length();
    int close = node.lastIndexOf(')', end);
    if (close >= 0 && node.indexOf('>', close) != close + 1) {
      end = Math.max(0, outsideBrackets(node, close, '('));
    }
    int operator = node.lastIndexOf("operator", end);
    int start = outsideBrackets(node, (operator >= 0 ? operator : end) - 1, ' ') + 1;
    return start < end ? node.substring(start, end) : node;
  }

  /** The last index, up to {@code from}, of a character that no brackets hold; -1 if none. */
  private static int outsideBrackets(String text, int from, char wanted) {
    int depth = 0;
    for (int i = from; i >= 0; i--) {
      char c = text.charAt(i);
      depth += c == ')' || c == '>' ? 1 : c == '(' || c == '<' ? -1 : 0;
      if (c == wanted && depth == 0) {
        return i;
      }
    }
    return -1;
  }
}
