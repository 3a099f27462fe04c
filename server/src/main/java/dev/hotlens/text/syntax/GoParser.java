package dev.hotlens.text.syntax;

import dev.hotlens.text.syntax.Node.Jump;
import dev.hotlens.text.syntax.Node.Kind;
import java.util.Set;

/**
 * Parses Go, where the end of a line ends a statement and conditions have no parentheses. Each
 * method reads from a token and returns the index after.
 */
final class GoParser {
  private static final Set<String> ENDS_STATEMENT = Set.of(")", "]", "}", "\"");

  private final Tokens tokens;

  private GoParser(Tokens tokens) {
    this.tokens = tokens;
  }

  static Node parse(Tokens tokens) {
    var file = new Node(tokens);
    var parser = new GoParser(tokens);
    for (int at = 0; at < tokens.size(); ) {
      int end = parser.endOf(at, tokens.size());
      int open = tokens.is(at, "func") ? parser.bodyOfFunction(at, end) : end;
      if (open < end) {
        parser.body(file.add(Kind.FUNCTION, at), open, end);
      } else {
        parser.plain(file.add(Kind.DECLARATION, at), end);
      }
      at = end;
    }
    return file;
  }

  private int body(Node owner, int open, int limit) {
    owner.headEnd = Math.min(open, limit);
    int inside = Math.min(tokens.skip(open) - 1, limit);
    for (int at = open + 1; at < inside; ) {
      at = statement(owner, at, inside);
    }
    return owner.endAt(Math.min(tokens.skip(open), limit));
  }

  private int statement(Node parent, int at, int limit) {
    if (parent.isTooDeep()) {
      return parent.add(Kind.STATEMENT, at).endAt(limit);
    }
    return switch (tokens.get(at)) {
      case ";" -> at + 1;
      case "{" -> body(parent.add(Kind.BLOCK, at), at, limit);
      case "if" -> branch(parent.add(Kind.BRANCH, at), limit);
      case "for" -> body(parent.add(Kind.LOOP, at), bodyAfter(at, limit), limit);
      case "switch", "select" -> cases(parent.add(Kind.SWITCH, at), bodyAfter(at, limit), limit);
      default ->
          tokens.isName(at) && isColon(at + 1)
              ? parent.add(Kind.LABEL, at).endAt(Math.min(at + 2, limit))
              : plain(parent.add(Kind.STATEMENT, at), endOf(at, limit));
    };
  }

  private int branch(Node branch, int limit) {
    int end = branch.from;
    do {
      end = body(branch.add(Kind.ARM, end), bodyAfter(end, limit), limit);
    } while (end < limit && tokens.is(end, "else"));
    return branch.endAt(end);
  }

  private int cases(Node choice, int open, int limit) {
    choice.headEnd = open;
    int inside = Math.min(tokens.skip(open) - 1, limit);
    Node arm = null;
    for (int at = open + 1; at < inside; at = arm.endAt(at)) {
      boolean isCase = tokens.is(at, "case") || tokens.is(at, "default");
      arm = arm == null || isCase ? choice.add(Kind.ARM, at) : arm;
      if (isCase) {
        while (at < inside && !isColon(at)) {
          at = tokens.skip(at);
        }
        at = Math.min(at + 1, inside);
        arm.headEnd = at;
      } else {
        at = statement(arm, at, inside);
      }
    }
    return choice.endAt(Math.min(tokens.skip(open), limit));
  }

  /** Also finds the jumps and closures inside it. */
  private int plain(Node statement, int end) {
    statement.headEnd = end;
    for (int at = statement.from; at < end && !statement.isTooDeep(); ) {
      Jump jump = Node.jumpOf(tokens.get(at));
      if (jump != null) {
        statement.noteJump(jump, true);
      }
      int open = tokens.is(at, "func") ? bodyOfFunction(at, end) : end;
      at = open < end ? body(statement.add(Kind.CLOSURE, at), open, end) : at + 1;
    }
    return statement.endAt(end);
  }

  /** The opening brace; {@code limit} if it is only a function's type. */
  private int bodyOfFunction(int keyword, int limit) {
    for (int at = keyword;
        at < limit
            && !Set.of(",", ")", "]", "}", "=").contains(tokens.get(at))
            && (at == keyword || !endsAfter(at - 1));
        at = tokens.skip(at)) {
      if (tokens.is(at, "{") && !tokens.is(at - 1, "interface") && !tokens.is(at - 1, "struct")) {
        return at;
      }
    }
    return limit;
  }

  /** The brace that ends a head. That of a literal in the head has more of the head after it. */
  private int bodyAfter(int keyword, int limit) {
    int at = tokens.find("{", keyword, limit);
    while (at < limit
        && tokens.skip(at) < limit
        && !endsAfter(tokens.skip(at) - 1)
        && !Set.of("else", ";").contains(tokens.get(tokens.skip(at)))) {
      at = tokens.find("{", tokens.skip(at), limit);
    }
    return at;
  }

  private int endOf(int from, int limit) {
    int at = tokens.skip(from);
    while (at < limit && !tokens.is(at - 1, ";") && !endsAfter(at - 1)) {
      at = tokens.skip(at);
    }
    return Math.min(at, limit);
  }

  /** Whether Go puts a semicolon after this token. */
  private boolean endsAfter(int at) {
    String token = tokens.get(at);
    boolean isStep = (token.equals("+") || token.equals("-")) && tokens.is(at - 1, token);
    return tokens.line(at + 1) > tokens.line(at)
        && (isStep
            || tokens.isName(at)
            || ENDS_STATEMENT.contains(token)
            || Character.isDigit(token.charAt(0)));
  }

  private boolean isColon(int at) {
    return tokens.is(at, ":") && !tokens.is(at + 1, "=");
  }
}
