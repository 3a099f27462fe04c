package dev.hotlens.workspace.locate;

import static dev.hotlens.heat.Replayer.LineRuns.UNKNOWN;

import dev.hotlens.heat.Replayer.LineRuns;
import dev.hotlens.io.Unsigned;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Node.Kind;
import dev.hotlens.text.syntax.Syntax;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives counts to the lines of a function that have no instructions, as llvm-cov does: braces,
 * labels, declarations and the rest of a long statement count as the statement that runs with them.
 */
final class StatementCounts {
  /** A compiler puts implicit members on a class's head. */
  private static final Pattern CLASS_HEAD = Pattern.compile("(class|struct) [^(=;]*");

  private static final Set<Kind> HOLD_STATEMENTS =
      EnumSet.of(Kind.FUNCTION, Kind.CLOSURE, Kind.BLOCK, Kind.LOOP, Kind.MACRO_BLOCK, Kind.ARM);

  private static final Set<Kind> REPEATING =
      EnumSet.of(Kind.CLOSURE, Kind.LOOP, Kind.MACRO_BLOCK, Kind.LABEL);

  private final Syntax syntax;
  private final Map<Integer, LineRuns> code = new HashMap<>();
  private final Map<Integer, Long> counts = new HashMap<>();

  private StatementCounts(Syntax syntax) {
    this.syntax = syntax;
  }

  /** A line that has several counts gets the greatest; one that is unknown stays so. */
  static Map<Integer, Long> of(Syntax syntax, Map<Integer, LineRuns> instructions) {
    var result = new StatementCounts(syntax);
    instructions.forEach(result::addCode);
    syntax.functions().forEach(result::fill);
    return result.counts;
  }

  /** The code on a closing bracket is clean-up, which runs on every way out. */
  private void addCode(int line, LineRuns runs) {
    if (line <= syntax.lineCount() && !CLASS_HEAD.matcher(syntax.code(line)).matches()) {
      code.put(line, runs);
      if (!syntax.isOnlyBrackets(line)) {
        counts.put(line, runsOnce(line) ? runs.entries() : runs.count());
      }
    }
  }

  /**
   * Whether a line is one step of the source. Then the branches and loops that the compiler or a
   * macro puts inside it do not matter.
   */
  private boolean runsOnce(int line) {
    Node node = syntax.nodeAt(line);
    boolean isCondition =
        node.kind() == Kind.ARM && node.parent().kind() == Kind.BRANCH && node.index() == 0;
    return (isCondition || (node.kind() == Kind.STATEMENT && node.endsItsLine()))
        && !mayRepeatOn(line, node);
  }

  private static boolean mayRepeatOn(int line, Node node) {
    return node.firstLine() <= line
        && (REPEATING.contains(node.kind())
            || node.children().stream().anyMatch(child -> mayRepeatOn(line, child)));
  }

  private void fill(Node node) {
    if (HOLD_STATEMENTS.contains(node.kind())) {
      List<@Nullable Long> entries = entriesOfStatements(node);
      node.children().forEach(child -> fillStatement(child, entries.get(child.index())));
      fillAround(node, entries);
    }
    node.children().stream().filter(child -> child.kind() != Kind.FUNCTION).forEach(this::fill);
  }

  /**
   * For each child, how often it was reached; null where nothing tells. One without code counts as
   * the next, since the one before may hide a jump in a macro or a call.
   */
  private List<@Nullable Long> entriesOfStatements(Node owner) {
    List<Node> statements = owner.children();
    List<@Nullable Long> entries = new ArrayList<>();
    statements.forEach(statement -> entries.add(entriesOf(statement)));
    for (int i = statements.size() - 2; i >= 0; i--) {
      if (entries.get(i) == null && leadsTo(statements.get(i), statements.get(i + 1))) {
        entries.set(i, entries.get(i + 1));
      }
    }
    return entries;
  }

  /** Whether the two run equally often, as far as the text tells. */
  private boolean leadsTo(Node statement, Node next) {
    return !statement.mayJumpOut()
        && next.kind() != Kind.LABEL
        && areCompiledTogether(statement.firstLine(), next.firstLine());
  }

  private boolean areCompiledTogether(int line, int other) {
    return Objects.equals(
        syntax.directives().sectionAt(line), syntax.directives().sectionAt(other));
  }

  /** From the statement's own instructions. */
  private @Nullable Long entriesOf(Node statement) {
    Node head = headOf(statement);
    if (head.kind() == Kind.BLOCK) {
      return entered(head, entriesOfStatements(head));
    }
    int last = head.kind() == Kind.STATEMENT ? head.lastLine() : head.bodyLine();
    return head.ownLines().stream()
        .filter(line -> line <= last && head.kind() != Kind.FUNCTION)
        .flatMap(line -> Stream.ofNullable(code.get(line)))
        .map(LineRuns::entries)
        .findFirst()
        .orElse(null);
  }

  /** The condition of an if belongs to its first arm. */
  private static Node headOf(Node statement) {
    return statement.kind() == Kind.BRANCH ? statement.children().get(0) : statement;
  }

  /** The lines of a plain statement, or those before a body, that have no instructions. */
  private void fillStatement(Node statement, @Nullable Long entries) {
    Node head = headOf(statement);
    if (head.kind() == Kind.FUNCTION || head.kind() == Kind.BLOCK) {
      return;
    }
    boolean isPlain = head.kind() == Kind.STATEMENT || head.kind() == Kind.LABEL;
    int last = isPlain ? head.lastLine() : head.bodyLine();
    for (int line = head.firstLine(); line <= last; line++) {
      boolean opensBody =
          line == last && HOLD_STATEMENTS.contains(head.kind()) && syntax.isOnlyBrackets(line);
      if (syntax.nodeAt(line) == head && !opensBody && !counts.containsKey(line)) {
        give(line, entries, head);
      }
    }
    // A catch is a switch without a head.
    if (head.kind() == Kind.SWITCH
        && !head.head().isEmpty()
        && syntax.isOnlyBrackets(head.lastLine())) {
      give(head.lastLine(), entries, head);
    }
  }

  /** The lines that open and close a body. */
  private void fillAround(Node owner, List<@Nullable Long> entries) {
    Long entered = entered(owner, entries);
    if (isCase(owner)) {
      // Of several labels, only the last is passed by all that enter.
      owner.ownLines().stream()
          .filter(line -> line <= owner.bodyLine())
          .reduce(Math::max)
          .ifPresent(line -> give(line, entered, owner));
      return;
    }
    if (owner.kind() == Kind.ARM && !owner.hasCondition()) {
      give(owner.firstLine(), entered, owner);
    }
    boolean opensAlone = syntax.isOnlyBrackets(owner.bodyLine());
    boolean opens = syntax.code(owner.bodyLine()).endsWith("{");
    if (owner.kind() == Kind.FUNCTION || (opens && (opensAlone || isKnown(entered)))) {
      give(owner.bodyLine(), entered, owner);
    }
    if (opens && syntax.code(owner.lastLine()).startsWith("}")) {
      give(owner.lastLine(), closingCount(owner, entered, entries), owner);
    }
    if (owner.kind() == Kind.LOOP && isKnown(entered)) {
      // An endless loop has no test to count.
      give(owner.firstLine(), entered, owner);
    }
  }

  private boolean isCase(Node node) {
    return !syntax.isRust()
        && node.kind() == Kind.ARM
        && node.parent().kind() == Kind.SWITCH
        && !node.head().contains("catch");
  }

  private static boolean isKnown(@Nullable Long count) {
    return count != null && count != UNKNOWN;
  }

  /** How often a body was entered, given how often its statements were reached. */
  private @Nullable Long entered(Node owner, List<@Nullable Long> entries) {
    LineRuns opening = code.get(owner.bodyLine());
    if (owner.kind() == Kind.FUNCTION && opening != null) {
      return opening.entries();
    }
    return owner.children().stream()
            .limit(1)
            .anyMatch(
                first ->
                    first.kind() != Kind.LABEL
                        && areCompiledTogether(owner.bodyLine(), first.firstLine()))
        ? entries.get(0)
        : null;
  }

  /** A closing brace goes with the last statement; after a jump, only if all runs come to that. */
  private @Nullable Long closingCount(
      Node owner, @Nullable Long entered, List<@Nullable Long> entries) {
    List<Node> statements = owner.children();
    if ((syntax.isRust() && owner.kind() == Kind.FUNCTION)
        || statements.stream().noneMatch(each -> each.mayJumpOut() || each.kind() == Kind.LABEL)) {
      return entered;
    }
    Node last = statements.get(statements.size() - 1);
    Long reached = entries.get(last.index());
    boolean isClear =
        !last.mayJumpOut()
            || (last.kind() == Kind.STATEMENT
                && !isCase(owner.parent())
                && Objects.equals(reached, entered));
    return isClear && areCompiledTogether(last.firstLine(), owner.lastLine()) ? reached : null;
  }

  private void give(int line, @Nullable Long count, Node from) {
    if (count != null
        && line > 0
        && !syntax.code(line).isEmpty()
        && !syntax.directives().holds(line)
        && areCompiledTogether(line, from.firstLine())) {
      counts.merge(line, count, Unsigned::max);
    }
  }
}
