package dev.hotlens.report.format;

import dev.hotlens.binary.demangle.Scopes;
import java.util.List;
import java.util.regex.Pattern;

/** Fits function names, which templates can stretch to thousands of characters, into a row. */
public final class Names {
  public static final int ROW_WIDTH = 72;

  private static final Pattern MODULE = Pattern.compile("\\b\\w++::(?=\\w)");
  private static final Pattern NOT_WRITTEN =
      Pattern.compile("(?<=\\bstd::)__(cxx11|1|ndk1)::|\\(anonymous namespace\\)::|\\[abi:\\w++]");
  private static final Pattern STRING =
      Pattern.compile("\\bbasic_string<char, std::char_traits<char>, std::allocator<char> ?>");
  private static final Pattern CLANG_LAMBDA = Pattern.compile("(?<=::)\\$_\\d++");
  private static final Pattern CALL_OF_LAMBDA = Pattern.compile("(?<=})::operator\\(\\)");

  private Names() {}

  public static String shorten(String name) {
    return shorten(name, ROW_WIDTH);
  }

  /** Drops template arguments first, then outer scopes: the end says most. */
  public static String shorten(String name, int width) {
    String written = asWritten(name);
    if (written.length() <= width) {
      return written;
    }
    String bare = Scopes.replaceArguments(written, "<…>");
    if (bare.length() <= width) {
      return bare;
    }
    List<String> scopes = Scopes.of(bare);
    String end = "";
    for (int i = scopes.size() - 1;
        i > 0 && end.length() + scopes.get(i).length() + 3 <= width;
        i--) {
      end = "::" + scopes.get(i) + end;
    }
    return end.isEmpty() ? cut(bare, width) : "…" + end;
  }

  /**
   * For a side bar or a flame graph, which cut off the end: the name with its innermost scope
   * alone.
   */
  public static String brief(String name) {
    String bare = Scopes.replaceArguments(asWritten(name), "");
    List<String> scopes = Scopes.of(bare);
    String innermost =
        String.join("::", scopes.subList(Math.max(0, scopes.size() - 2), scopes.size()));
    return cut(innermost.isBlank() ? name : innermost, ROW_WIDTH);
  }

  /** The start of any text. */
  public static String cut(String text, int width) {
    if (text.length() <= width) {
      return text;
    }
    int end = Character.isLowSurrogate(text.charAt(width - 1)) ? width - 2 : width - 1;
    return text.substring(0, end) + "…";
  }

  /** Leaves out what the compiler spells out and the source does not. */
  private static String asWritten(String name) {
    if (name.startsWith("<")) {
      String typeAndTrait = Scopes.of(name).get(0);
      return MODULE.matcher(typeAndTrait).replaceAll("") + name.substring(typeAndTrait.length());
    }
    String plain = STRING.matcher(NOT_WRITTEN.matcher(name).replaceAll("")).replaceAll("string");
    return CALL_OF_LAMBDA
        .matcher(CLANG_LAMBDA.matcher(plain).replaceAll("{lambda}"))
        .replaceAll("");
  }
}
