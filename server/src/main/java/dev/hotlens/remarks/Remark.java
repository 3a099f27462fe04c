package dev.hotlens.remarks;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.binary.demangle.Scopes;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing that a compiler said.
 *
 * @param callee of a remark on a call, as the compiler names it; else empty
 * @param message with symbols as the compiler wrote them
 * @param reasons the remarks that explain this one
 */
public record Remark(Header header, String callee, String message, List<Remark> reasons) {
  private static final Pattern SYMBOL = Pattern.compile("(?<![\\w$])_[ZR][\\w$.]*[\\w$]");
  private static final Pattern COPY_SUFFIX =
      Pattern.compile("\\.(constprop|isra|part|cold|specialized|lto_priv|llvm|__uniq)\\b.*");
  private static final Pattern BLANKS = Pattern.compile("\\s+");

  /** In the order in which remarks of equal heat are listed. */
  public enum Kind {
    MISSED,
    ANALYSIS,
    PASSED;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * All that is known of a remark before its message is read.
   *
   * @param file absolute, or relative to a folder that is not recorded; empty if there is no place
   * @param line 1-based; 0 if not known
   * @param column 1-based, in bytes; 0 if not known
   * @param function the one that was being compiled, into which the line may have been inlined
   */
  public record Header(
      Kind kind,
      String pass,
      String name,
      String file,
      int line,
      int column,
      String function,
      Topic topic) {
    Header(
        Kind kind, String pass, String name, String file, int line, int column, String function) {
      this(kind, pass, name, file, line, column, function, Topic.of(kind, pass, name));
    }

    public boolean isOfGccVectorizer() {
      return pass.equals(GccReader.VECTORIZER);
    }
  }

  public Remark(Header header, String callee, String message) {
    this(header, callee, message, List.of());
  }

  /** The message on one line, with demangled names. */
  public String readableMessage() {
    String text = message;
    // Microsoft's symbols have no end that a pattern could find.
    for (String symbol : List.of(callee, header.function)) {
      text = symbol.startsWith("?") ? text.replace(symbol, Demangler.name(symbol)) : text;
    }
    text =
        SYMBOL.matcher(text).replaceAll(s -> Matcher.quoteReplacement(Demangler.name(s.group())));
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }

  /** The name in the source, without what the compiler adds to a copy or a part of a function. */
  public static String readable(String symbol) {
    return COPY_SUFFIX.matcher(Demangler.name(symbol)).replaceFirst("");
  }

  /** The callee without template arguments, which all its instantiations share. */
  public String plainCallee() {
    return callee.isEmpty() ? "" : Scopes.replaceArguments(readableCallee(), "");
  }

  public String readableCallee() {
    return readable(callee);
  }
}
