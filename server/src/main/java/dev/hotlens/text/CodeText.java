package dev.hotlens.text;

import java.util.Arrays;

/** Compares lines of source, blind to their layout. */
public final class CodeText {
  static final int TAB_COLUMNS = 8;

  private CodeText() {}

  /** Whether two lines differ at most in white space outside string literals. */
  public static boolean same(String a, String b) {
    return a.equals(b) || key(a).equals(key(b));
  }

  /** The line without its white space, but for that inside string literals. */
  static String key(String line) {
    String stripped = line.strip();
    var key = new StringBuilder(stripped.length());
    boolean quoted = false;
    for (int i = 0; i < stripped.length(); i++) {
      char c = stripped.charAt(i);
      if (quoted || (c > ' ' && c != '\uFEFF')) {
        key.append(c);
      }
      if (c == '\\' && i + 1 < stripped.length()) {
        key.append(stripped.charAt(++i));
      } else if (c == '"') {
        quoted = !quoted;
      }
    }
    return key.toString();
  }

  static String[] keys(Document text, int firstLine, int count) {
    String[] keys = new String[count];
    for (int i = 0; i < count; i++) {
      keys[i] = key(text.line(firstLine + i));
    }
    return keys;
  }

  /** The share, from 0 to 1, of character pairs that two texts have in common. */
  public static double similarity(String a, String b) {
    return similarity(pairs(a), pairs(b));
  }

  static double similarity(int[] a, int[] b) {
    int common = 0;
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      int order = Integer.compare(a[i], b[j]);
      common += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return common == 0 ? 0 : 2.0 * common / (a.length + b.length);
  }

  /** The sorted pairs of neighbouring characters in the text's first 200. */
  static int[] pairs(String text) {
    int[] pairs = new int[Math.max(0, Math.min(text.length(), 200) - 1)];
    Arrays.setAll(pairs, i -> text.charAt(i) << 16 | text.charAt(i + 1));
    Arrays.sort(pairs);
    return pairs;
  }

  /** In columns. */
  static int indentation(String line) {
    int columns = 0;
    for (int i = 0; i < line.length() && line.charAt(i) <= ' '; i++) {
      columns += line.charAt(i) == '\t' ? TAB_COLUMNS : 1;
    }
    return columns;
  }

  /** Past the word that starts here, or past one character if none does. */
  public static int tokenEnd(String code, int start) {
    int end = start + 1;
    if (isWord(code.charAt(start))) {
      while (end < code.length() && isWord(code.charAt(end))) {
        end++;
      }
    }
    return end;
  }

  /** Whether the character can be part of a name or a number. */
  public static boolean isWord(char c) {
    return (c >= 'a' && c <= 'z') || c == '_' || (c >= '0' && Character.isLetterOrDigit(c));
  }
}
