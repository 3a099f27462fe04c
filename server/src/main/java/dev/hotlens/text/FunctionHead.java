package dev.hotlens.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tokens since the last declaration ended, and what they make of a brace that follows. */
final class FunctionHead {
  /** Words that take parentheses and name no function. */
  private static final Set<String> NO_NAMES =
      Set.of(
          "__attribute__",
          "__attribute",
          "__declspec",
          "__asm__",
          "__asm",
          "asm",
          "alignas",
          "_Alignas",
          "decltype",
          "typeof",
          "__typeof__",
          "noexcept",
          "throw",
          "requires",
          "explicit",
          "sizeof",
          "_Pragma",
          "if",
          "for",
          "while",
          "switch",
          "catch",
          "return",
          "void",
          "int",
          "char",
          "long",
          "unsigned",
          "const");

  private static final Set<String> CPP_SCOPES = Set.of("namespace", "class", "struct", "union");
  private static final Set<String> RUST_SCOPES = Set.of("mod", "impl", "trait");
  private static final Set<String> ACCESS = Set.of("public", "protected", "private", "slots");

  /** Tables and runs of macros can go on without a semicolon. */
  private static final int MAX_TOKENS = 2_000;

  /** {@code depth} counts the parentheses and square brackets around it. */
  private record Token(String text, int line, int depth) {}

  private final boolean rust;
  private final List<Token> tokens = new ArrayList<>();
  private int depth;

  /** The declaration before the last semicolons, if it may be a function's in K&R style. */
  private List<Token> oldStyle = List.of();

  FunctionHead(boolean rust) {
    this.rust = rust;
  }

  FunctionHead copy() {
    var copy = new FunctionHead(rust);
    copy.tokens.addAll(tokens);
    copy.depth = depth;
    copy.oldStyle = oldStyle;
    return copy;
  }

  static String qualified(String scope, String name) {
    return scope.isEmpty() || name.isEmpty() ? scope + name : scope + "::" + name;
  }

  void add(String token, int line) {
    boolean ends = token.equals(";") && (depth == 0 || !rust);
    if (ends
        || (token.equals(":") && ACCESS.contains(text(tokens.size() - 1)))
        || tokens.size() > MAX_TOKENS) {
      if (ends && hasParameterDeclarations()) {
        oldStyle = List.copyOf(tokens);
      }
      tokens.clear();
      depth = 0;
      return;
    }
    depth -= depth > 0 && (token.equals(")") || token.equals("]")) ? 1 : 0;
    tokens.add(new Token(token, line, depth));
    depth += token.equals("(") || token.equals("[") ? 1 : 0;
  }

  /** A block that is no function ends the declaration, unless it is a value within it. */
  void skipBlock(int line) {
    if (depth > 0 || (!rust && (indexOf(":", 0) >= 0 || indexOf("requires", 0) >= 0))) {
      add("}", line);
    } else {
      tokens.clear();
    }
  }

  /** As in {@code int f(a, b) int a}. */
  private boolean hasParameterDeclarations() {
    int close = indexOf(")", 0);
    return close > 0 && isWord(close - 1) && isWord(close + 1);
  }

  /** The function whose body a brace on this line opens; null if it opens something else. */
  @Nullable FunctionSpan function(String scope, int line) {
    if (tokens.isEmpty()) {
      tokens.addAll(oldStyle);
    }
    int name = depth > 0 ? -1 : rust ? rustName() : cppName();
    if (name < 0) {
      return null;
    }
    int nameEnd = text(name).equals("operator") ? indexOf("(", name + 2) : name + 1;
    int start = text(name - 1).equals("~") ? name - 1 : name;
    return new FunctionSpan(
        qualified(scope, qualifiersBefore(start)),
        joined(start, nameEnd),
        joined(nameEnd, signatureEnd(nameEnd)),
        tokens.get(0).line,
        tokens.get(name).line,
        line,
        line);
  }

  /** The name of the namespace or type that a brace opens; null if it holds no functions. */
  @Nullable String scopeName() {
    if (depth > 0) {
      return null;
    }
    int keyword = -1;
    for (int at = 0; at < tokens.size(); at = next(at)) {
      if (text(at).equals("=") || text(at).equals("enum")) {
        return null;
      }
      if ((rust ? RUST_SCOPES : CPP_SCOPES).contains(text(at))) {
        keyword = at;
      }
    }
    if (keyword < 0) {
      // A linkage block, or in Rust the use of a macro.
      return text(tokens.size() - 1).equals("\"") || (rust && text(tokens.size() - 1).equals("!"))
          ? ""
          : null;
    }
    String name = "";
    for (int at = keyword + 1;
        at < tokens.size() && !text(at).equals(":") && !text(at).equals("where");
        at = next(at)) {
      if (isWord(at)
          && !text(at).equals("final")
          && !text(at).equals("for")
          && !text(at + 1).equals("(")) {
        name = rust || text(at - 1).equals("::") ? qualified(name, text(at)) : text(at);
      }
    }
    return name;
  }

  private int rustName() {
    int keyword = indexOf("fn", 0);
    return keyword >= 0 && isWord(keyword + 1) ? keyword + 1 : -1;
  }

  /** The last word before parentheses, but macros around a name in lower case do not count. */
  private int cppName() {
    int name = -1;
    for (int at = 0; at < tokens.size(); at = next(at)) {
      String token = text(at);
      if (token.equals("operator") && indexOf("(", at + 2) > 0) {
        return at;
      } else if (token.equals("=")) {
        return -1;
      } else if (CPP_SCOPES.contains(token) || token.equals("enum")) {
        name = -1;
      } else if (token.equals(":")) {
        // In a constructor's list of members, a brace after a name is that member's value.
        return isWord(tokens.size() - 1) || text(tokens.size() - 1).equals(">") ? -1 : name;
      } else if (name >= 0 && (token.equals("->") || token.equals("requires"))) {
        break;
      } else if (token.equals("(")
          && text(at + 1).equals("*")
          && isWord(at + 2)
          && text(at + 3).equals("(")) {
        return at + 2;
      } else if (token.equals("(")
          && isWord(at + 1)
          && text(at + 2).equals(")")
          && text(at + 3).equals("(")
          && !isName(at - 1)) {
        return at + 1;
      } else if (isName(at) && text(text(at + 1).equals("<") ? next(at + 1) : at + 1).equals("(")) {
        name = name >= 0 && isAnnotation(at) && !isMacro(text(name)) ? name : at;
      }
    }
    return name >= 0 && isMacro(text(name)) && isTypeWithAttribute(name) ? -1 : name;
  }

  /** As in {@code class EXPORT(x) Name} and {@code namespace std VISIBILITY(default)}. */
  private boolean isTypeWithAttribute(int macro) {
    return CPP_SCOPES.contains(text(macro - 1)) || indexOf("namespace", 0) >= 0;
  }

  private String qualifiersBefore(int name) {
    String qualifiers = "";
    for (int at = name; text(at - 1).equals("::"); ) {
      at -= 2;
      for (int open = 0; at >= 0 && (open > 0 || text(at).equals(">")); at--) {
        open += text(at).equals(">") ? 1 : text(at).equals("<") ? -1 : 0;
      }
      qualifiers = isWord(at) ? qualified(text(at), qualifiers) : qualifiers;
    }
    return qualifiers;
  }

  private int signatureEnd(int from) {
    int members = rust ? -1 : indexOf(":", from);
    return members < 0 ? tokens.size() : members;
  }

  /** The next token outside all brackets, which skips the arguments of a template too. */
  private int next(int from) {
    int at = from;
    int angles = 0;
    do {
      if (tokens.get(at).depth == 0) {
        angles += text(at).equals("<") ? 1 : angles > 0 && text(at).equals(">") ? -1 : 0;
      }
      at++;
    } while (at < tokens.size() && (angles > 0 || tokens.get(at).depth > 0));
    return at;
  }

  private int indexOf(String token, int from) {
    for (int at = from; at < tokens.size(); at++) {
      if (tokens.get(at).depth == 0 && text(at).equals(token)) {
        return at;
      }
    }
    return -1;
  }

  private String joined(int from, int to) {
    return CodeScanner.joined(tokens.subList(from, to).stream().map(Token::text).toList());
  }

  private String text(int at) {
    return at < 0 || at >= tokens.size() ? "" : tokens.get(at).text;
  }

  private boolean isWord(int at) {
    return !text(at).isEmpty() && CodeText.isWord(text(at).charAt(0));
  }

  private boolean isName(int at) {
    return isWord(at) && !NO_NAMES.contains(text(at));
  }

  /** As in {@code void unlock(void) __releases(lock)}. */
  private boolean isAnnotation(int at) {
    return isMacro(text(at))
        || (text(at).startsWith("__") && !isWord(at - 1) && !text(at - 1).equals("*"));
  }

  static boolean isMacro(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (Character.isLowerCase(word.charAt(i))) {
        return false;
      }
    }
    return true;
  }
}
