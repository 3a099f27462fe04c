package dev.hotlens.text.syntax;

import dev.hotlens.text.syntax.Node.Kind;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parses what stands outside functions. Each method reads from a token and returns the index after.
 */
final class ItemParser {
  private static final Set<String> RECORDS = Set.of("struct", "class", "union");
  private static final Set<String> ACCESS = Set.of("public", "protected", "private");

  private final Tokens tokens;
  private final boolean rust;
  private final StatementParser statements;

  private ItemParser(Tokens tokens, boolean rust) {
    this.tokens = tokens;
    this.rust = rust;
    statements = new StatementParser(tokens, rust, this);
  }

  static Node parse(Tokens tokens, boolean rust) {
    var file = new Node(tokens);
    new ItemParser(tokens, rust).items(file, 0, tokens.size());
    return file;
  }

  boolean startsRustFunction(int at, int limit) {
    int word = at;
    while (word < limit
        && Set.of("#", "[", "const", "unsafe", "async").contains(tokens.get(word))) {
      word = tokens.skip(word);
    }
    return tokens.is(word, "fn");
  }

  int item(Node parent, int from, int limit) {
    if (tokens.is(from, ";") || tokens.is(from, "}")) {
      return from + 1;
    }
    if (!rust && isAccessLabel(from)) {
      return tokens.find(":", from, limit) + 1;
    }
    boolean commaEnds = parent.kind() == Kind.ENUM || (rust && parent.kind() == Kind.RECORD);
    boolean isValue = parent.kind() == Kind.ENUM;
    int at = from;
    while (at < limit && !tokens.is(at, ";") && !(commaEnds && tokens.is(at, ","))) {
      Kind kind =
          !tokens.is(at, "{") || isValue ? null : rust ? rustKind(from, at) : cKind(from, at);
      if (kind != null) {
        return withBody(parent.add(kind, from), at, limit);
      }
      int next = step(at, limit, isValue);
      if (endsMacroItem(from, at, next)) {
        return declaration(parent, from, Math.min(next, limit));
      }
      isValue |= tokens.is(at, "=");
      at = next;
    }
    return declaration(parent, from, Math.min(at + 1, limit));
  }

  /** Also "public slots:", and a macro that stands for such a word. */
  private boolean isAccessLabel(int at) {
    if (ACCESS.contains(tokens.get(at))) {
      return tokens.is(at + 1, ":") || (tokens.isName(at + 1) && tokens.is(at + 2, ":"));
    }
    return tokens.isName(at) && tokens.is(at + 1, ":") && tokens.line(at + 2) > tokens.line(at);
  }

  private void items(Node parent, int from, int limit) {
    for (int at = from; at < limit && !parent.isTooDeep(); ) {
      at = item(parent, at, limit);
    }
  }

  private int step(int at, int limit, boolean isValue) {
    if (!rust && tokens.is(at, "operator")) {
      return tokens.find("(", at + 2, Math.min(limit, at + 8));
    }
    return tokens.is(at, "<") && !isValue ? tokens.skipAngles(at, limit) : tokens.skip(at);
  }

  /** A macro needs no semicolon after its braces in Rust, or on a line of its own in C. */
  private boolean endsMacroItem(int from, int at, int next) {
    if (rust) {
      return tokens.is(at, "{") && tokens.is(at - 2, "!") && tokens.is(at - 3, "macro_rules");
    }
    boolean alone = at == from || (at == from + 1 && tokens.is(at, "("));
    return alone
        && tokens.isCapitals(from)
        && tokens.isName(next)
        && tokens.line(next) > tokens.line(next - 1) + 1;
  }

  private int declaration(Node parent, int from, int end) {
    Node declaration = parent.add(Kind.DECLARATION, from);
    declaration.headEnd = end;
    statements.nestedCode(declaration, tokens.find("=", from, end), end);
    return declaration.endAt(end);
  }

  private int withBody(Node node, int open, int limit) {
    if (node.kind() == Kind.FUNCTION) {
      return statements.body(node, open, limit);
    }
    node.headEnd = open;
    int end = Math.min(tokens.skip(open), limit);
    items(node, open + 1, Math.min(tokens.skip(open) - 1, limit));
    boolean mayDeclareMore = !rust && node.kind() != Kind.SCOPE;
    return node.endAt(mayDeclareMore ? Math.min(limit, tokens.find(";", end, limit) + 1) : end);
  }

  /** What the brace after this head opens; null for a mere value. */
  private @Nullable Kind rustKind(int from, int open) {
    for (int at = from; at < open; at = tokens.skip(at)) {
      switch (tokens.get(at)) {
        case "fn" -> {
          return Kind.FUNCTION;
        }
        case "struct", "union" -> {
          return Kind.RECORD;
        }
        case "enum" -> {
          return Kind.ENUM;
        }
        case "impl", "trait", "mod" -> {
          return Kind.SCOPE;
        }
        case "use", "macro_rules" -> {
          return null;
        }
        default -> {}
      }
    }
    return Kind.SCOPE;
  }

  /** What the brace after this head opens; null for an initializer. */
  private @Nullable Kind cKind(int from, int open) {
    Kind type = null;
    boolean hasParameters = false;
    int keyword = -1;
    for (int at = from; at < open; at = step(at, open, false)) {
      String word = tokens.get(at);
      if (word.equals("namespace") || (word.equals("\"") && at == open - 1)) {
        return Kind.SCOPE;
      } else if (word.equals(":") && hasParameters) {
        // In a constructor's list of members, a brace follows a name unless it is the body's.
        return tokens.is(open - 1, ")") || tokens.is(open - 1, "}") || tokens.is(open - 1, ".")
            ? Kind.FUNCTION
            : null;
      } else if (word.equals(":")) {
        return type;
      } else if (type == null && (word.equals("enum") || RECORDS.contains(word))) {
        type = word.equals("enum") ? Kind.ENUM : Kind.RECORD;
        keyword = at;
        hasParameters &= tokens.is(at - 1, "->");
      } else if (word.equals("(")
          && at != keyword + 2
          && !Declarators.isAttribute(tokens.get(at - 1))) {
        hasParameters = true;
      } else if (word.equals("(") && type == null) {
        hasParameters |= !Declarators.isAttribute(tokens.get(at - 1));
      }
    }
    return hasParameters || from == open ? Kind.FUNCTION : type;
  }
}
