package dev.hotlens.report.format;

/** Fits function names, which templates can stretch to thousands of characters, into a row. */
public final class Names {
  public static final int ROW_WIDTH = 72;

  private Names() {}

  public static String shorten(String name) {
    return shorten(name, ROW_WIDTH);
  }

  /** Drops template arguments first, then outer scopes: the end says most. */
  public static String shorten(String name, int width) {
    if (name.length() <= width) {
      return name;
    }
    String bare = withoutTemplateArguments(name);
    if (bare.length() <= width) {
      return bare;
    }
    int scope = bare.indexOf("::", bare.length() - width + 1);
    return scope >= 0 ? "…" + bare.substring(scope) : cut(bare, width);
  }

  /**
   * For a side bar or a flame graph, which cut off the end: the name with its innermost scope
   * alone.
   */
  public static String brief(String name) {
    String bare = withoutTemplateArguments(name).replace("<…>", "");
    int parameters = bare.indexOf('(', 1);
    int scope = bare.lastIndexOf("::", parameters < 0 ? bare.length() : parameters);
    int outer = bare.lastIndexOf("::", scope - 1);
    // Rust's <T as Trait>::f, and a label that is no name, are left whole.
    return name.startsWith("<") || bare.isBlank()
        ? shorten(name)
        : cut(bare.substring(outer < 0 ? 0 : outer + 2), ROW_WIDTH);
  }

  /** The start of any text. */
  public static String cut(String text, int width) {
    if (text.length() <= width) {
      return text;
    }
    int end = Character.isLowSurrogate(text.charAt(width - 1)) ? width - 2 : width - 1;
    return text.substring(0, end) + "…";
  }

  private static String withoutTemplateArguments(String name) {
    var bare = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean operator = name.startsWith("operator", i - 8) || name.startsWith("operator<", i - 9);
      if (c == '<' && !operator) {
        bare.append(depth++ == 0 ? "<…>" : "");
      } else if (depth == 0) {
        bare.append(c);
      } else if (c == '>' && name.charAt(i - 1) != '-') {
        depth--;
      }
    }
    return bare.toString();
  }
}
