package dev.hotlens.text.syntax;

import dev.hotlens.text.syntax.Node.Jump;
import dev.hotlens.text.syntax.Node.Kind;
import java.util.Set;

/** Parses the bodies of functions. Each method reads from a token and returns the index after. */
final class StatementParser {
  private static final Set<String> RUST_CONTROL = Set.of("if", "match", "loop", "while", "for");
  private static final Set<String> BEFORE_CLOSURE = Set.of("(", ",", "=", "move", "return", ":");
  private static final Set<String> BEFORE_BLOCK =
      Set.of("unsafe", "async", "const", "try", "__try");

  private final Tokens tokens;
  private final boolean rust;
  private final ItemParser items;

  StatementParser(Tokens tokens, boolean rust, ItemParser items) {
    this.tokens = tokens;
    this.rust = rust;
    this.items = items;
  }

  /** Gives the owner the statements of the block that starts here, or the one bare statement. */
  int body(Node owner, int at, int limit) {
    owner.headEnd = Math.min(at, limit);
    if (!tokens.is(at, "{") || at >= limit) {
      return owner.endAt(at < limit ? statement(owner, at, limit) : limit);
    }
    int end = Math.min(tokens.skip(at), limit);
    int inside = Math.min(tokens.skip(at) - 1, limit);
    for (int next = at + 1; next < inside; ) {
      next = statement(owner, next, inside);
    }
    return owner.endAt(end);
  }

  private int statement(Node parent, int at, int limit) {
    if (parent.isTooDeep()) {
      return parent.add(Kind.STATEMENT, at).endAt(limit);
    }
    if (rust && items.startsRustFunction(at, limit)) {
      return items.item(parent, at, limit);
    }
    int word = afterPrefixes(at);
    return switch (word >= limit ? "" : tokens.get(word)) {
      case ";" -> word + 1;
      case "{" -> body(parent.add(Kind.BLOCK, at), word, limit);
      case "if" -> branch(parent.add(Kind.BRANCH, at), word, limit);
      case "for", "while" -> body(parent.add(Kind.LOOP, at), afterCondition(word, limit), limit);
      default ->
          rust ? rustStatement(parent, at, word, limit) : cStatement(parent, at, word, limit);
    };
  }

  private int rustStatement(Node parent, int at, int word, int limit) {
    if (tokens.is(word, "loop")) {
      return body(parent.add(Kind.LOOP, at), word + 1, limit);
    }
    return tokens.is(word, "match")
        ? match(parent.add(Kind.SWITCH, at), word, limit)
        : plain(parent, at, Math.min(limit, tokens.find(";", at, limit) + 1));
  }

  private int cStatement(Node parent, int at, int word, int limit) {
    if (tokens.is(word, "do")) {
      Node loop = parent.add(Kind.LOOP, at);
      int end = body(loop, word + 1, limit);
      return tokens.is(end, "while") ? loop.endAt(afterSemicolon(end, limit)) : end;
    }
    if (tokens.is(word, "switch")) {
      return cases(parent.add(Kind.SWITCH, at), afterCondition(word, limit), limit);
    }
    if (tokens.is(word, "catch")) {
      return sideArm(parent, at, afterCondition(word, limit), limit);
    }
    if (isCase(word) || (tokens.isName(word) && tokens.is(word + 1, ":"))) {
      return parent.add(Kind.LABEL, at).endAt(afterLabel(word, limit));
    }
    int afterCall = tokens.is(word + 1, "(") ? tokens.skip(word + 1) : word + 1;
    if (tokens.isName(word) && Node.jumpOf(tokens.get(word)) == null && afterCall < limit) {
      boolean isMacro = afterCall > word + 1 || tokens.isCapitals(word);
      if (isMacro && tokens.is(afterCall, "{")) {
        return body(parent.add(Kind.MACRO_BLOCK, at), afterCall, limit);
      }
      // A macro needs no semicolon.
      if (isMacro
          && tokens.isName(afterCall)
          && tokens.line(afterCall) > tokens.line(afterCall - 1)) {
        return plain(parent, at, afterCall);
      }
    }
    return plain(parent, at, afterSemicolon(at, limit));
  }

  private int branch(Node branch, int word, int limit) {
    int end = body(branch.add(Kind.ARM, branch.from), afterCondition(word, limit), limit);
    for (boolean more = true; more && end < limit && tokens.is(end, "else"); ) {
      more = tokens.is(end + 1, "if");
      end = body(branch.add(Kind.ARM, end), more ? afterCondition(end + 1, limit) : end + 1, limit);
    }
    return branch.endAt(end);
  }

  /** A catch, or the else of a let. */
  private int sideArm(Node parent, int at, int bodyStart, int limit) {
    Node branch = parent.add(Kind.SWITCH, at);
    return branch.endAt(body(branch.add(Kind.ARM, at), bodyStart, limit));
  }

  private int cases(Node choice, int open, int limit) {
    choice.headEnd = open;
    int inside = Math.min(tokens.skip(open) - 1, limit);
    Node arm = null;
    for (int at = open + 1; at < inside; at = arm.endAt(at)) {
      if (arm == null || (isCase(at) && !arm.children().isEmpty())) {
        arm = choice.add(Kind.ARM, at);
      }
      if (isCase(at)) {
        at = afterLabel(at, inside);
        arm.headEnd = at;
      } else {
        at = statement(arm, at, inside);
      }
    }
    return choice.endAt(Math.min(tokens.skip(open), limit));
  }

  private int match(Node choice, int word, int limit) {
    int open = afterCondition(word, limit);
    choice.headEnd = open;
    int inside = Math.min(tokens.skip(open) - 1, limit);
    for (int at = open + 1; at < inside; ) {
      int value = Math.min(tokens.find("=>", at, inside) + 1, inside);
      boolean endsItself = tokens.is(value, "{") || RUST_CONTROL.contains(tokens.get(value));
      at = body(choice.add(Kind.ARM, at), value, endsItself ? inside : armEnd(value, inside));
      at += tokens.is(at, ",") ? 1 : 0;
    }
    return choice.endAt(Math.min(tokens.skip(open), limit));
  }

  private int armEnd(int value, int limit) {
    int at = value;
    while (at < limit && !tokens.is(at, ",")) {
      at =
          tokens.is(at, "<") && tokens.is(at - 1, "::")
              ? tokens.skipAngles(at, limit)
              : tokens.skip(at);
    }
    return Math.min(at, limit);
  }

  private int plain(Node parent, int at, int end) {
    Node statement = parent.add(Kind.STATEMENT, at);
    statement.headEnd = end;
    nestedCode(statement, at, end);
    return statement.endAt(end);
  }

  /** Finds the jumps, closures and blocks inside an expression. */
  void nestedCode(Node holder, int from, int end) {
    for (int at = from; at < end && !holder.isTooDeep(); ) {
      Jump jump = rust && tokens.is(at, "?") ? Jump.RETURN : Node.jumpOf(tokens.get(at));
      if (jump != null) {
        holder.noteJump(rust && tokens.is(at + 1, "'") ? Jump.RETURN : jump, !rust);
      }
      at = Math.max(at + 1, rust ? nestedRust(holder, at, end) : nestedC(holder, at, end));
    }
  }

  private int nestedC(Node holder, int at, int end) {
    if (tokens.is(at, "{") && tokens.is(at - 1, "(")) {
      return body(holder.add(Kind.BLOCK, at), at, end);
    }
    boolean afterValue =
        tokens.is(at - 1, ")")
            || tokens.is(at - 1, "]")
            || (tokens.isName(at - 1) && !tokens.is(at - 1, "return"));
    if (tokens.is(at, "[") && !afterValue) {
      int open = at;
      while (open < end && !Set.of("{", "=", ",", ")", "}").contains(tokens.get(open))) {
        open = tokens.is(open, "<") ? tokens.skipAngles(open, end) : tokens.skip(open);
      }
      return open < end && tokens.is(open, "{")
          ? body(holder.add(Kind.CLOSURE, at), open, end)
          : at;
    }
    return at;
  }

  private int nestedRust(Node holder, int at, int end) {
    if (tokens.is(at, "|") && BEFORE_CLOSURE.contains(tokens.get(at - 1))) {
      int start = Math.min(tokens.find("|", at + 1, end) + 1, end);
      start = tokens.is(start, "->") ? tokens.find("{", start, end) : start;
      return body(holder.add(Kind.CLOSURE, at), start, endOfArgument(start, end));
    }
    if (tokens.is(at, "else") && tokens.is(at + 1, "{")) {
      return sideArm(holder, at, at + 1, end);
    }
    // The if of a guard and the for of a bound have no block before their bracket closes.
    boolean isControl =
        RUST_CONTROL.contains(tokens.get(at)) && afterCondition(at, end) < endOfArgument(at, end);
    boolean isBlock = tokens.is(at, "{") && (tokens.is(at - 1, "=") || tokens.is(at - 1, "unsafe"));
    return at > holder.from && (isControl || isBlock) ? statement(holder, at, end) : at;
  }

  private int endOfArgument(int from, int limit) {
    int at = from;
    while (at < limit && !Set.of(",", ";", ")", "]", "}").contains(tokens.get(at))) {
      at = tokens.skip(at);
    }
    return Math.min(at, limit);
  }

  /** Past attributes, a loop's label, and a word such as try or unsafe before a block. */
  private int afterPrefixes(int from) {
    int at = from;
    while (rust ? tokens.is(at, "#") : tokens.is(at, "[") && tokens.is(at + 1, "[")) {
      at = tokens.skip(rust ? at + 1 : at);
    }
    at += rust && tokens.is(at, "'") && tokens.is(at + 2, ":") ? 3 : 0;
    return at + (BEFORE_BLOCK.contains(tokens.get(at)) && tokens.is(at + 1, "{") ? 1 : 0);
  }

  private int afterCondition(int keyword, int limit) {
    if (!rust) {
      int open = keyword + (tokens.isName(keyword + 1) && tokens.is(keyword + 2, "(") ? 2 : 1);
      return Math.min(tokens.skip(open), limit);
    }
    int at = keyword;
    while (at < limit && !tokens.is(at, "{")) {
      // A pattern may have braces of its own.
      String patternEnd = tokens.is(at, "let") ? "=" : tokens.is(at, "for") ? "in" : null;
      at = patternEnd == null ? tokens.skip(at) : tokens.find(patternEnd, at, limit);
    }
    return Math.min(at, limit);
  }

  private boolean isCase(int at) {
    return tokens.is(at, "case") || (tokens.is(at, "default") && tokens.is(at + 1, ":"));
  }

  private int afterLabel(int at, int limit) {
    return Math.min(limit, tokens.find(":", at, limit) + 1);
  }

  private int afterSemicolon(int at, int limit) {
    return Math.min(limit, tokens.find(";", at, limit) + 1);
  }
}
