package dev.hotlens.binary.demangle;

/** A position in a symbol. Past the end it gives NUL. */
final class SymbolReader {
  private final String text;
  private int at;

  SymbolReader(String text, int at) {
    this.text = text;
    this.at = at;
  }

  int position() {
    return at;
  }

  void seek(int position) {
    at = position;
  }

  boolean atEnd() {
    return at >= text.length();
  }

  char peek() {
    return peek(0);
  }

  char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
  }

  boolean atDigit() {
    return peek() >= '0' && peek() <= '9';
  }

  boolean atAny(String letters) {
    return letters.indexOf(peek()) >= 0;
  }

  boolean at(String prefix) {
    return text.startsWith(prefix, at);
  }

  char next() {
    NotMangled.unless(!atEnd());
    return text.charAt(at++);
  }

  boolean skip(char letter) {
    boolean found = peek() == letter;
    at += found ? 1 : 0;
    return found;
  }

  boolean skip(String prefix) {
    boolean found = at(prefix);
    at += found ? prefix.length() : 0;
    return found;
  }

  void expect(char letter) {
    NotMangled.unless(skip(letter));
  }

  String take(long length) {
    NotMangled.unless(length >= 0 && length <= text.length() - at);
    int start = at;
    at += (int) length;
    return since(start);
  }

  String since(int start) {
    return text.substring(start, at);
  }

  String rest() {
    return take(text.length() - at);
  }

  /** Empty if there are none. */
  String digits() {
    int start = at;
    while (atDigit()) {
      at++;
    }
    return since(start);
  }

  int decimal() {
    String digits = digits();
    NotMangled.unless(!digits.isEmpty() && digits.length() < 10);
    return Integer.parseInt(digits);
  }
}
