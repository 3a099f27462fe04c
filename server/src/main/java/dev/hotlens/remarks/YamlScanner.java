package dev.hotlens.remarks;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import java.util.Arrays;

/**
 * The tokens of the YAML that LLVM writes: keys, four styles of scalar, and no anchors. The buffer
 * always holds whole documents and ends in a line break, so that no scan of a line needs a bound.
 * Loops work on local copies of the fields, which Java's quick compiler would load at each step.
 */
final class YamlScanner {
  private static final int CHUNK_BYTES = 1 << 18;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};
  private static final String ESCAPES = "0abtnvfre \"/\\N_LP";
  private static final String ESCAPED = "\0\007\b\t\n\013\f\r\033 \"/\\\u0085\u00a0\u2028\u2029";

  final TextBuffer text = new TextBuffer();

  private final InputFile file;
  private byte[] buffer;
  private long bufferOffset;
  private int filled;
  private int at;

  /** Where the whole documents end. */
  private int end;

  YamlScanner(InputFile file) {
    this.file = file;
    buffer = new byte[(int) Math.min(CHUNK_BYTES, file.size()) + 1];
  }

  /** Moves on to the next run of whole documents; false at the end of the file. */
  boolean nextChunk() {
    bufferOffset += end;
    if (bufferOffset >= file.size()) {
      return false;
    }
    filled -= end;
    System.arraycopy(buffer, end, buffer, 0, filled);
    at = 0;
    while ((end = fill()) == 0) {
      if (filled >= Limits.MAX_TEXT_BYTES) {
        throw error("a remark is past the limit of " + Limits.MAX_TEXT_BYTES + " bytes");
      }
      buffer = Arrays.copyOf(buffer, 2 * filled + 1);
    }
    if (bufferOffset == 0) {
      var unused = skip(BYTE_ORDER_MARK);
    }
    return true;
  }

  /** Returns where the last document starts that may not be whole yet. */
  private int fill() {
    int length = (int) Math.min(buffer.length - 1 - filled, file.size() - bufferOffset - filled);
    file.readInto(bufferOffset + filled, buffer, filled, length, "the text");
    filled += length;
    if (bufferOffset + filled == file.size()) {
      buffer[filled] = '\n';
      return filled + 1;
    }
    for (int i = filled - 4; i > 0; i--) {
      if (buffer[i - 1] == '\n' && isMarker(i, '-')) {
        return i;
      }
    }
    return 0;
  }

  private boolean isMarker(int index, char mark) {
    return buffer[index] == mark && buffer[index + 1] == mark && buffer[index + 2] == mark;
  }

  /**
   * From a line's start, goes to the next token and returns its indentation; -1 if none is left.
   */
  int nextLine() {
    while (at < end) {
      int start = at;
      skipBlanks();
      if (buffer[at] != '\n' && buffer[at] != '#') {
        return at - start;
      }
      skipLine();
    }
    return -1;
  }

  /** Goes to the start of the next line that is not indented and is no item of a list. */
  void skipIndented() {
    while (at < end && (buffer[at] <= ' ' || (buffer[at] == '-' && buffer[at + 1] == ' '))) {
      skipLine();
    }
  }

  void skipLine() {
    byte[] bytes = buffer;
    int index = at;
    while (bytes[index] != '\n') {
      index++;
    }
    at = index + 1;
  }

  /** Only a comment may be left on the line. */
  void endLine() {
    skipBlanks();
    if (buffer[at] != '\n' && buffer[at] != '#') {
      throw error("there is more text after the value");
    }
    skipLine();
  }

  private void skipBlanks() {
    byte[] bytes = buffer;
    int index = at;
    while (isBlank(bytes[index])) {
      index++;
    }
    at = index;
  }

  /** Within braces, where LLVM breaks long lines. */
  void skipBlanksAndBreaks() {
    while (at < end - 1 && (isBlank(buffer[at]) || buffer[at] == '\n')) {
      at++;
    }
  }

  private static boolean isBlank(byte c) {
    return c == ' ' || c == '\r' || c == '\t';
  }

  /** Takes the token and the blanks after it, if it is next. */
  boolean skip(byte[] token) {
    byte[] bytes = buffer;
    for (int i = 0, index = at; i < token.length; i++, index++) {
      if (bytes[index] != token[i]) {
        return false;
      }
    }
    at += token.length;
    skipBlanks();
    return true;
  }

  /** Takes any key, and its colon. */
  void skipKey() {
    byte[] bytes = buffer;
    int index = at;
    for (; bytes[index] != ':' || bytes[index + 1] > ' '; index++) {
      if (bytes[index] == '\n') {
        throw error("expected a key and a colon");
      }
    }
    at = index + 1;
    skipBlanks();
  }

  /** Takes a key of letters alone, so that a damaged one does not pass for a new one. */
  void skipWordAndColon() {
    while (Character.isLetter(buffer[at])) {
      at++;
    }
    if (buffer[at] != ':') {
      throw error("expected a key and a colon");
    }
  }

  int number() {
    long value = 0;
    int start = at;
    while (buffer[at] >= '0' && buffer[at] <= '9' && value <= 0xffff_ffffL) {
      value = value * 10 + buffer[at++] - '0';
    }
    if (at == start || value > 0xffff_ffffL) {
      throw error("expected a line or column number");
    }
    return value > Integer.MAX_VALUE ? 0 : (int) value;
  }

  String string(boolean inBraces) {
    if (!isAtQuote()) {
      int from = at;
      return text.share(buffer, from, skipUnquoted(inBraces));
    }
    int start = text.length();
    appendQuoted();
    return text.take(start);
  }

  /** Appends the value of a key that has this indentation, and goes to the next line. */
  void appendValue(int indentation) {
    if (buffer[at] == '|') {
      appendBlock(indentation);
      return;
    }
    if (isAtQuote()) {
      appendQuoted();
    } else {
      int from = at;
      text.append(buffer, from, skipUnquoted(false));
    }
    endLine();
  }

  private boolean isAtQuote() {
    return buffer[at] == '\'' || buffer[at] == '"';
  }

  /** Returns where its text ends. */
  private int skipUnquoted(boolean inBraces) {
    byte[] bytes = buffer;
    int start = at;
    int index = start;
    for (byte c = bytes[index]; c != '\n'; c = bytes[++index]) {
      if ((inBraces && (c == ',' || c == '}')) || (c == '#' && bytes[index - 1] == ' ')) {
        break;
      }
    }
    at = index;
    return withoutBlanks(start, index);
  }

  private int withoutBlanks(int start, int stop) {
    int index = stop;
    while (index > start && isBlank(buffer[index - 1])) {
      index--;
    }
    return index;
  }

  private void appendQuoted() {
    byte[] bytes = buffer;
    byte quote = bytes[at];
    int opening = at++;
    while (true) {
      int start = at;
      int index = start;
      for (byte c = bytes[index]; c != quote && c != '\n' && (c != '\\' || quote != '"'); ) {
        c = bytes[++index];
      }
      at = index;
      text.append(buffer, start, buffer[at] == '\n' ? withoutBlanks(start, at) : at);
      byte stop = buffer[at++];
      if (stop == '\\') {
        appendEscape();
      } else if (stop == '\n') {
        if (at == end || isMarker(at, '.') || isMarker(at, '-')) {
          at = opening;
          throw error("a quote is not closed");
        }
        skipBlanks();
        text.append(' ');
      } else if (quote == '\'' && buffer[at] == '\'') {
        text.append(buffer[at++]);
      } else {
        return;
      }
    }
  }

  private void appendEscape() {
    byte letter = buffer[at];
    int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    int simple = ESCAPES.indexOf(letter);
    long codePoint = simple >= 0 ? ESCAPED.charAt(simple) : digits > 0 ? 0 : -1;
    for (int i = 0; i < digits && codePoint >= 0; i++) {
      int digit = Character.digit(buffer[++at], 16);
      codePoint = digit < 0 ? -1 : codePoint * 16 + digit;
    }
    if (codePoint < 0 || codePoint > Character.MAX_CODE_POINT) {
      throw error("a backslash starts no valid escape");
    }
    at++;
    text.appendCodePoint((int) codePoint);
  }

  private void appendBlock(int keyIndentation) {
    skipLine();
    while (at < end) {
      int start = at;
      skipBlanks();
      if (buffer[at] != '\n' && at - start <= keyIndentation) {
        at = start;
        return;
      }
      int content = at;
      skipLine();
      text.append(buffer, content, at);
    }
  }

  /** Lines are counted only now, which spares every good file that work. */
  BadInputException error(String problem) {
    long offset = Math.min(bufferOffset + at, file.size() - 1);
    long line = 1;
    for (long done = 0; done < offset; done += CHUNK_BYTES) {
      for (byte c : file.read(done, Math.min(CHUNK_BYTES, offset - done), "the text").array()) {
        line += c == '\n' ? 1 : 0;
      }
    }
    return BadInputException.atLine(file.name(), line, problem, RemarkFormat.REBUILD);
  }
}
