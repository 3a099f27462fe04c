package dev.hotlens.workspace.locate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.heat.Fingerprint.Token;
import dev.hotlens.text.CodeText;
import dev.hotlens.text.FunctionOutline;

/** Whether a text has a token where a compiler saw one. */
final class TokenCheck {
  /** clang counts a byte order mark into the first line. */
  private static final int BOM_BYTES = 3;

  private TokenCheck() {}

  /** The preprocessor's output keeps each line's number and indentation, and no other column. */
  static boolean fitsOncePreprocessed(Token token, FunctionOutline text) {
    String line = text.text().line(token.line());
    return !text.code(token.line()).isEmpty()
        && token.column() > line.length() - line.stripLeading().length();
  }

  /** With the token's line moved down by {@code offset}. */
  static boolean fits(Token token, FunctionOutline text, int offset) {
    int number = token.line() + offset;
    if (text.code(number).isEmpty()) {
      return false;
    }
    String line = text.text().line(number);
    int index = token.column() - 1;
    // Columns count bytes, but a text in another encoding than UTF-8 has a character for each.
    return index < 0
        || (number == 1
            && index >= BOM_BYTES
            && isEdge(line, charactersIn(line, index - BOM_BYTES), token.mayEnd(), text.isRust()))
        || isEdge(line, index, token.mayEnd(), text.isRust())
        || isEdge(line, charactersIn(line, index), token.mayEnd(), text.isRust());
  }

  private static boolean isEdge(String line, int index, boolean mayEnd, boolean rust) {
    if (index > line.length()) {
      return false;
    }
    char before = index == 0 ? ' ' : line.charAt(index - 1);
    char after = index == line.length() ? ' ' : line.charAt(index);
    if (CodeText.isWord(before) && CodeText.isWord(after)) {
      // rustc ends an expression on its last letter, and so does clang a function that is "=
      // default".
      return CodeText.tokenEnd(line, index) == index + 1
          && (rust || line.startsWith("default", index + 1 - "default".length()));
    }
    // rustc returns from a function just after its brace.
    return after > ' ' || before == '}' || (mayEnd && before > ' ');
  }

  private static int charactersIn(String line, int bytes) {
    byte[] encoded = line.getBytes(UTF_8);
    return bytes > encoded.length ? bytes : new String(encoded, 0, bytes, UTF_8).length();
  }
}
