package dev.hotlens.binary.demangle;

import java.util.ArrayList;
import java.util.List;

/** Takes a qualified C++ or Rust name apart, minding brackets and operators such as {@code <<}. */
public final class Scopes {
  private static final List<String> OPERATORS_WITH_BRACKETS =
      List.of("<=>", "<<=", ">>=", "->*", "<<", ">>", "<=", ">=", "->", "<", ">");

  private Scopes() {}

  /** The parts between the "::" that stand in no brackets, outermost first. Never empty. */
  public static List<String> of(String name) {
    List<String> scopes = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < name.length(); at = after(name, at)) {
      if (at >= start && name.startsWith("::", at)) {
        scopes.add(name.substring(start, at));
        start = at + 2;
      }
    }
    scopes.add(name.substring(start));
    return scopes;
  }

  /** Replaces each list of template arguments, but not the brackets of {@code <T as Trait>}. */
  public static String replaceArguments(String name, String replacement) {
    var bare = new StringBuilder();
    for (int at = 0; at < name.length(); ) {
      boolean opens = name.charAt(at) == '<';
      int end =
          opens && startsScope(name, at) ? at + 1 : opens ? after(name, at) : afterToken(name, at);
      bare.append(opens && end > at + 1 ? replacement : name.substring(at, end));
      at = end;
    }
    return bare.toString();
  }

  private static boolean startsScope(String name, int at) {
    return at == 0 || name.startsWith("::", at - 2);
  }

  /** Past the token at an index or, if that opens a bracket, past the one that closes it. */
  private static int after(String name, int start) {
    int depth = 0;
    int at = start;
    do {
      char first = name.charAt(at);
      depth += "<([{".indexOf(first) >= 0 ? 1 : ">)]}".indexOf(first) >= 0 ? -1 : 0;
      at = afterToken(name, at);
    } while (depth > 0 && at < name.length());
    return at;
  }

  private static int afterToken(String name, int at) {
    if (name.startsWith("operator", at)
        && (at == 0 || !Character.isJavaIdentifierPart(name.charAt(at - 1)))) {
      int end = at + "operator".length();
      return end
          + OPERATORS_WITH_BRACKETS.stream()
              .filter(sign -> name.startsWith(sign, end) && !opensArguments(name, end, sign))
              .findFirst()
              .orElse("")
              .length();
    }
    return name.startsWith("->", at) ? at + 2 : at + 1;
  }

  /** In {@code operator<<int>}, the operator is {@code <}. */
  private static boolean opensArguments(String name, int at, String sign) {
    return sign.equals("<<")
        && at + 2 < name.length()
        && Character.isJavaIdentifierStart(name.charAt(at + 2));
  }
}
