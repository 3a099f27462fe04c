package dev.hotlens.report.format;

/** Keeps users' text (names, paths, source, revisions) from being read as anything but text. */
public final class Escape {
  private static final String MARKDOWN_SPECIALS = "\\`*_[]<>&|~$#!@:";

  private Escape() {}

  /** One line with no control characters, so no escape sequences and no reordering of text. */
  public static String terminal(String text) {
    var safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      safe.append(isControl(c) ? '\ufffd' : c);
    }
    return safe.toString();
  }

  /** For running text, a link's label or a table's cell. */
  public static String markdown(String text) {
    var safe = new StringBuilder(text.length() + 8);
    String line = terminal(text);
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      // Neovim shows the backslashes, so "(" gets one only where it could begin a link's target.
      boolean opensTarget = c == '(' && (i == 0 || line.charAt(i - 1) == ']');
      if (MARKDOWN_SPECIALS.indexOf(c) >= 0 || opensTarget || line.startsWith("www.", i - 3)) {
        safe.append('\\');
      }
      safe.append(c);
    }
    return safe.toString();
  }

  /** A code span, in which even GitHub makes no links or mentions. */
  public static String markdownCode(String text) {
    String line = terminal(text);
    int longestRun = 0;
    int run = 0;
    for (int i = 0; i < line.length(); i++) {
      run = line.charAt(i) == '`' ? run + 1 : 0;
      longestRun = Math.max(longestRun, run);
    }
    String fence = "`".repeat(longestRun + 1);
    String padding = longestRun > 0 || line.isEmpty() ? " " : "";
    return fence + padding + line + padding + fence;
  }

  /** A code span in a table, where a bar would end the cell. */
  public static String markdownCodeCell(String text) {
    return markdownCode(text.replace("\\|", "\\ |").replace("|", "\\|"));
  }

  /** For an element's content or a quoted attribute. */
  public static String html(String text) {
    return terminal(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  private static boolean isControl(char c) {
    boolean breaksOrReorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return (Character.isISOControl(c) && c != '\t') || breaksOrReorders;
  }
}
