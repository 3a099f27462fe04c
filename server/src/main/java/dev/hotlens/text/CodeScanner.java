package dev.hotlens.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reduces each line of a file to its code: no comments, and only the white space that matters. */
public final class CodeScanner {
  private static final Set<String> C_LIKE =
      Set.of(
          "c", "h", "cc", "cp", "cpp", "cxx", "c++", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp",
          "tcc", "tpp", "def", "cppm", "ixx", "cu", "cuh", "m", "mm", "rs", "swift", "zig", "go");
  private static final Set<String> HEADERS =
      Set.of("h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tcc", "tpp", "def", "cuh");
  private static final Pattern CPP_RAW_STRING =
      Pattern.compile("(?:u8|[uUL])?R\"([^ ()\\\\]{0,16})\\(");
  private static final Pattern RUST_RAW_STRING = Pattern.compile("[bc]?r(#{0,255})\"");
  private static final Pattern CHARACTER = Pattern.compile("'(?:\\\\.[^']{0,9}|[^'\\\\])'");

  /** One line: its {@code code}, and its {@code shape}, which also lacks the literals' content. */
  public record Line(String code, String shape) {}

  private final boolean rust;
  private final boolean go;
  private final StringBuilder code = new StringBuilder();

  /** Of the code before {@link #shapedUpTo}. Most lines have no literal, and need none. */
  private final StringBuilder shape = new StringBuilder();

  private int shapedUpTo;
  private int commentDepth;
  private boolean afterSpace;

  /** What ends the string literal that is open; empty if none is. */
  private String stringEnd = "";

  private boolean rawString;

  /** In the line being read. No raw string opens after it. */
  private int lastQuote;

  private CodeScanner(Path file) {
    rust = isRust(file);
    go = isGo(file);
  }

  public static boolean isSource(Path file) {
    return C_LIKE.contains(extension(file));
  }

  /** Whether it is source that other files include. */
  public static boolean isHeader(Path file) {
    return HEADERS.contains(extension(file));
  }

  public static boolean isGo(Path file) {
    return extension(file).equals("go");
  }

  public static boolean isRust(Path file) {
    return extension(file).equals("rs");
  }

  /** In a file that is not known as source, only the space at the ends of lines is dropped. */
  public static List<Line> scan(Path file, Document text) {
    var scanner = new CodeScanner(file);
    boolean source = isSource(file);
    List<Line> lines = new ArrayList<>(text.lineCount());
    for (int line = 1; line <= text.lineCount(); line++) {
      String raw = text.line(line);
      lines.add(source ? scanner.next(raw) : new Line(raw.stripTrailing(), ""));
    }
    return lines;
  }

  /** The code of several lines, as if it had been written on one. */
  public static String joined(List<String> codes) {
    var all = new StringBuilder();
    for (String code : codes) {
      if (!code.isEmpty()) {
        all.append(needsSpace(all, code.charAt(0)) ? " " : "").append(code);
      }
    }
    return all.toString();
  }

  private static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  private Line next(String line) {
    code.setLength(0);
    shape.setLength(0);
    shapedUpTo = 0;
    lastQuote = line.lastIndexOf('"');
    for (int at = 0; at < line.length(); ) {
      if (commentDepth > 0) {
        at = inComment(line, at);
      } else {
        at = stringEnd.isEmpty() ? inCode(line, at) : inString(line, at);
      }
    }
    if (!rust && !rawString && !line.endsWith("\\")) {
      stringEnd = "";
    }
    String whole = code.toString();
    return new Line(whole, shapedUpTo == 0 ? whole : shape + whole.substring(shapedUpTo));
  }

  /** Adds a part of a literal to the code, and {@code standIn} to the shape. */
  private void addLiteral(String line, int from, int to, String standIn) {
    shape.append(code, shapedUpTo, code.length()).append(standIn);
    shapedUpTo = code.append(line, from, to).length();
  }

  private int inComment(String line, int at) {
    if (!rust) {
      int end = line.indexOf("*/", at);
      commentDepth = end < 0 ? 1 : 0;
      return end < 0 ? line.length() : end + 2;
    }
    int step = line.startsWith("*/", at) ? -1 : line.startsWith("/*", at) ? 1 : 0;
    commentDepth += step;
    return at + (step == 0 ? 1 : 2);
  }

  private int inString(String line, int at) {
    int end = Math.min(line.length(), at + (!rawString && line.charAt(at) == '\\' ? 2 : 1));
    if (line.startsWith(stringEnd, at)) {
      end = at + stringEnd.length();
      stringEnd = "";
      rawString = false;
    }
    addLiteral(line, at, end, "");
    return end;
  }

  private int inCode(String line, int at) {
    char c = line.charAt(at);
    if (c == '/' && line.startsWith("//", at)) {
      return line.length();
    }
    if (c == '/' && line.startsWith("/*", at)) {
      commentDepth = 1;
      afterSpace = true;
      return at + 2;
    }
    if (c <= ' ') {
      afterSpace = true;
      return at + 1;
    }
    if (afterSpace && needsSpace(code, c)) {
      code.append(' ');
    }
    afterSpace = false;
    int literalEnd = startLiteral(line, at);
    if (literalEnd > at) {
      addLiteral(line, at, literalEnd, "\"");
      return literalEnd;
    }
    int end = CodeText.tokenEnd(line, at);
    code.append(line, at, end);
    return end;
  }

  /** Past a character literal or the opening of a string; {@code at} if neither starts here. */
  private int startLiteral(String line, int at) {
    char c = line.charAt(at);
    if (go && c == '`') {
      stringEnd = "`";
      rawString = true;
      return at + 1;
    }
    if (c == '"') {
      stringEnd = "\"";
      return at + 1;
    }
    if (c == '\'') {
      Matcher character = CHARACTER.matcher(line).region(at, line.length());
      return character.lookingAt() ? character.end() : at;
    }
    if (at < lastQuote
        && "bcruULR".indexOf(c) >= 0
        && (at == 0 || !CodeText.isWord(line.charAt(at - 1)))) {
      Matcher raw =
          (rust ? RUST_RAW_STRING : CPP_RAW_STRING).matcher(line).region(at, line.length());
      if (raw.lookingAt()) {
        rawString = true;
        stringEnd = rust ? "\"" + raw.group(1) : ")" + raw.group(1) + "\"";
        return raw.end();
      }
    }
    return at;
  }

  /** Whether two tokens would run into one, as {@code a - -b} would. */
  private static boolean needsSpace(StringBuilder before, char next) {
    char last = before.isEmpty() ? ' ' : before.charAt(before.length() - 1);
    return (CodeText.isWord(last) && CodeText.isWord(next))
        || (last == next && "+-&".indexOf(next) >= 0);
  }
}
