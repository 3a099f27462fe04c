package dev.hotlens.text.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A declaration or a statement, with those that it holds. Lines are 1-based. */
public final class Node {
  public enum Kind {
    /** The file, a namespace, a module, an impl or a trait. */
    SCOPE,
    /** A struct, class or union. */
    RECORD,
    ENUM,
    /** Any other item that is outside functions. */
    DECLARATION,
    FUNCTION,
    CLOSURE,
    /** A statement that is none of those below. It may hold closures and, in Rust, expressions. */
    STATEMENT,
    BLOCK,
    LOOP,
    /** A block after a macro, which may be a loop, a case or anything else. */
    MACRO_BLOCK,
    /** A chain of if, else if and else. It holds only arms. */
    BRANCH,
    /** A switch or a match. It holds only arms. */
    SWITCH,
    /** A condition, an else, case labels or a pattern, with the statements that they lead to. */
    ARM,
    LABEL
  }

  /** Where a jump leads. A goto, a throw and a labelled break count as leaving the function. */
  enum Jump {
    RETURN,
    BREAK,
    CONTINUE
  }

  /** Deeper code is not taken apart, which bounds all recursion over the tree. */
  private static final int MAX_DEPTH = 100;

  private final Kind kind;
  private final @Nullable Node parent;
  private final Tokens tokens;
  private final int depth;
  private final int index;
  private final List<Node> children = new ArrayList<>();
  private final Set<Jump> jumpsOut = EnumSet.noneOf(Jump.class);
  private final List<Integer> ownLines = new ArrayList<>();

  /**
   * Its tokens are those from {@code from} up to {@code to}; its body starts at {@code headEnd}.
   */
  final int from;

  int headEnd;
  int to;

  Node(Tokens tokens) {
    this(Kind.SCOPE, null, tokens, 0);
    to = tokens.size();
  }

  private Node(Kind kind, @Nullable Node parent, Tokens tokens, int from) {
    this.kind = kind;
    this.parent = parent;
    this.tokens = tokens;
    this.from = from;
    headEnd = from;
    to = from;
    depth = parent == null ? 0 : parent.depth + 1;
    index = parent == null ? 0 : parent.children.size();
  }

  public Kind kind() {
    return kind;
  }

  /** The file's node is its own parent. */
  public Node parent() {
    return parent == null ? this : parent;
  }

  public List<Node> children() {
    return children;
  }

  /** Its place among its parent's children. */
  public int index() {
    return index;
  }

  public int firstLine() {
    return tokens.line(from);
  }

  /** The line on which its body starts. */
  public int bodyLine() {
    return tokens.line(headEnd);
  }

  public int lastLine() {
    return tokens.line(Math.max(from, to - 1));
  }

  /** The lines that start with its own code, not with that of a child or with brackets alone. */
  public List<Integer> ownLines() {
    return ownLines;
  }

  /** Its tokens before its body. */
  public List<String> head() {
    return tokens.slice(from, headEnd);
  }

  /** The name in a statement that is only {@code name(…);} or {@code name!(…);}; else empty. */
  public String soleCall() {
    int open = from + (tokens.is(from + 1, "!") ? 2 : 1);
    int end = tokens.skip(open) + (tokens.is(tokens.skip(open), ";") ? 1 : 0);
    return tokens.isName(from) && tokens.is(open, "(") && end == to ? tokens.get(from) : "";
  }

  /** Whether no code follows it on its last line. */
  public boolean endsItsLine() {
    return to >= tokens.size() || tokens.line(to) > lastLine();
  }

  /** Of an arm: whether it tests a condition or a guard. */
  public boolean hasCondition() {
    return head().contains("if");
  }

  /** Whether control may leave it other than by its end. */
  public boolean mayJumpOut() {
    return !jumpsOut.isEmpty();
  }

  /** Whether control never comes out at its end. */
  public boolean alwaysJumpsOut() {
    if (children.isEmpty() || kind == Kind.STATEMENT) {
      return kind == Kind.STATEMENT && jumpOf(tokens.get(from)) != null;
    }
    Node last = children.get(children.size() - 1);
    return switch (kind) {
      case BLOCK, ARM -> last.alwaysJumpsOut();
      case BRANCH -> !last.hasCondition() && children.stream().allMatch(Node::alwaysJumpsOut);
      default -> false;
    };
  }

  /** Itself and the nodes that hold it, innermost first. */
  public Stream<Node> outwards() {
    return Stream.iterate(this, Objects::nonNull, node -> node.parent);
  }

  /** The innermost function that is or holds it. */
  public @Nullable Node function() {
    Node node = this;
    while (node != null && node.kind != Kind.FUNCTION) {
      node = node.parent;
    }
    return node;
  }

  /** How many nodes of this kind are or hold it. */
  public long depthIn(Kind wanted) {
    return outwards().filter(node -> node.kind == wanted).count();
  }

  Node add(Kind childKind, int childFrom) {
    var child = new Node(childKind, this, tokens, childFrom);
    children.add(child);
    return child;
  }

  /** Sets its end, and returns that. */
  int endAt(int end) {
    to = end;
    return end;
  }

  boolean isTooDeep() {
    return depth >= MAX_DEPTH;
  }

  static @Nullable Jump jumpOf(String keyword) {
    return switch (keyword) {
      case "return", "co_return", "goto", "throw" -> Jump.RETURN;
      case "break" -> Jump.BREAK;
      case "continue" -> Jump.CONTINUE;
      default -> null;
    };
  }

  /** Marks this node and those around it, up to the one that the jump stays in. */
  void noteJump(Jump jump, boolean breakEndsSwitch) {
    for (Node node = this; node != null; node = node.parent) {
      boolean staysInside =
          switch (node.kind) {
            case FUNCTION, CLOSURE -> true;
            case LOOP, MACRO_BLOCK -> jump != Jump.RETURN;
            case SWITCH -> jump == Jump.BREAK && breakEndsSwitch;
            default -> false;
          };
      if (staysInside) {
        return;
      }
      node.jumpsOut.add(jump);
    }
  }
}
