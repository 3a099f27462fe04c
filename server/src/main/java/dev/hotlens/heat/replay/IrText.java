package dev.hotlens.heat.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks values out of a line of LLVM's IR. A missing value is empty, or 0. */
final class IrText {
  /** What follows an {@code @} or a {@code %}. */
  static final String NAME = "(\"[^\"]*\"|[-\\w$.]+)";

  private static final Pattern ESCAPE = Pattern.compile("\\\\(\\\\|\\p{XDigit}{2})");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private IrText() {}

  static String attachment(String line, String key) {
    int at = line.lastIndexOf(key);
    return at < 0 ? "" : wordAt(line, at + key.length());
  }

  static String field(String node, String key) {
    int at = node.indexOf(key);
    return at < 0 ? "" : wordAt(node, at + key.length());
  }

  static int number(String node, String key) {
    String value = field(node, key);
    return NUMBER.matcher(value).matches() ? Integer.parseInt(value) : 0;
  }

  static String wordAt(String line, int start) {
    int end = start;
    while (end < line.length() && ", )".indexOf(line.charAt(end)) < 0) {
      end++;
    }
    return line.substring(start, end);
  }

  static String quoted(String node, String key) {
    int start = node.indexOf(key + '"');
    int end = start < 0 ? -1 : node.indexOf('"', start + key.length() + 1);
    return end < 0 ? "" : unquote(node.substring(start + key.length(), end + 1));
  }

  /** LLVM writes each unusual byte as a backslash and two hex digits. */
  static String unquote(String text) {
    if (text.length() < 2 || !text.startsWith("\"")) {
      return text;
    }
    String bytes =
        ESCAPE
            .matcher(text.substring(1, text.length() - 1))
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1).length() == 1
                            ? "\\"
                            : Character.toString(Integer.parseInt(escape.group(1), 16))));
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
