package dev.hotlens.analysis.review;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Node.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What the counts in a body say of how often each of its statements is reached.
 *
 * <p>Statements with no jump or label between them form a run, and all of a run are reached equally
 * often. A recording has time, not counts, and gives it to few lines, so there every later
 * statement is evidence too: it cannot run more often than those before it.
 */
final class NearbyCounts {
  private final CountedSource source;
  private final HeatScale scale;
  private final Map<Node, CodeHeat> starts = new HashMap<>();

  NearbyCounts(CountedSource source, HeatScale scale) {
    this.source = source;
    this.scale = scale;
  }

  static boolean startsRun(List<Node> body, int index) {
    return index == 0 || body.get(index - 1).mayJumpOut() || body.get(index).kind() == Kind.LABEL;
  }

  /** For each statement of the owner's body, what the other statements say. */
  CodeHeat[] aroundEach(Node owner) {
    List<Node> body = owner.children();
    CodeHeat[] own = body.stream().map(this::entries).toArray(CodeHeat[]::new);
    CodeHeat[] around = new CodeHeat[own.length];
    CodeHeat seen = isRecording() ? onHead(owner) : CodeHeat.UNKNOWN;
    for (int i = 0; i < own.length; i++) {
      seen = i > 0 && startsRun(body, i) ? CodeHeat.UNKNOWN : seen;
      around[i] = seen;
      seen = nearer(own[i], seen);
    }
    seen = CodeHeat.UNKNOWN;
    for (int i = own.length - 1; i >= 0; i--) {
      seen = i + 1 < own.length && hidesWhatFollows(body, i + 1) ? CodeHeat.UNKNOWN : seen;
      // Of exact counts the next is right, since the one before may be of a macro that jumps away.
      around[i] = scale.measure().isTraining() && seen.isKnown() ? seen : around[i].orHotter(seen);
      seen = nearer(own[i], seen);
    }
    return around;
  }

  /** How often the owner's body starts, as far as its statements tell. */
  CodeHeat atStart(Node owner) {
    CodeHeat start = starts.get(owner);
    if (start == null) {
      start = fromStatement(owner.children(), 0);
      starts.put(owner, start);
    }
    return start;
  }

  /** How often control gets to a place in a body, as far as the statements from there on tell. */
  CodeHeat fromStatement(List<Node> body, int first) {
    CodeHeat seen = CodeHeat.UNKNOWN;
    for (int i = first; i < body.size() && (i == first || !hidesWhatFollows(body, i)); i++) {
      seen = nearer(seen, entries(body.get(i)));
    }
    return seen;
  }

  /** What the lines that lead into a body say: a function's head, a loop's, or a case's labels. */
  CodeHeat onHead(Node owner) {
    return switch (owner.kind()) {
      case FUNCTION -> functionEntries(owner);
      case LOOP, MACRO_BLOCK -> onOwnLines(owner);
      case ARM ->
          owner.hasCondition() || owner.parent().kind() == Kind.BRANCH
              ? CodeHeat.UNKNOWN
              : onOwnLines(owner);
      default -> CodeHeat.UNKNOWN;
    };
  }

  /** The hottest count on a node's own lines. */
  CodeHeat onOwnLines(Node node) {
    return node.ownLines().stream()
        .filter(line -> isRecording() || !hasRepeatedCode(node, line))
        .map(line -> evidence(node, line))
        .reduce(CodeHeat.UNKNOWN, CodeHeat::orHotter);
  }

  /** How often a statement is entered. A loop's counts do not tell. */
  CodeHeat entries(Node statement) {
    List<Node> arms = statement.children();
    CodeHeat own =
        switch (statement.kind()) {
          case STATEMENT, SWITCH -> onOwnLines(statement);
          case BRANCH -> onOwnLines(arms.get(0));
          case BLOCK -> atStart(statement);
          default -> CodeHeat.UNKNOWN;
        };
    boolean hasArms = statement.kind() == Kind.BRANCH || statement.kind() == Kind.SWITCH;
    // rustc may count a match on a bare variable with one of its arms.
    boolean mayBeTooLow =
        isRecording()
            || (source.syntax().isRust() && statement.kind() == Kind.SWITCH && own.isKnown());
    return mayBeTooLow && hasArms
        ? arms.stream()
            .map(arm -> withoutCallees(onOwnLines(arm)).orHotter(withoutCallees(atStart(arm))))
            .reduce(own, CodeHeat::orHotter)
        : own;
  }

  private CodeHeat functionEntries(Node function) {
    Declaration declaration = source.declarationAround(function.firstLine());
    if (declaration != null && declaration.calls().isPresent() && scale.measure().isTraining()) {
      return CodeHeat.estimate(declaration.calls().getAsLong(), scale);
    }
    IntStream lines = IntStream.rangeClosed(function.firstLine(), function.bodyLine());
    // The time on the last line is that of returning.
    return (isRecording() ? IntStream.concat(lines, IntStream.of(function.lastLine())) : lines)
        .filter(line -> !hasRepeatedCode(function, line))
        .mapToObj(line -> withoutCallees(source.counted(line)))
        .reduce(CodeHeat.UNKNOWN, CodeHeat::orHotter);
  }

  /** In code that runs once, a long call says nothing of what a statement beside it would cost. */
  private CodeHeat evidence(Node node, int line) {
    CodeHeat counted = source.counted(line);
    CodeHeat self = withoutCallees(counted);
    Node function = node.function();
    boolean runsOnce =
        self.rank() != counted.rank()
            && function != null
            && !CallingLoops.isRepeated(node)
            && source.callsOf(function) == CallingLoops.Calls.OUTSIDE_LOOPS;
    return runsOnce ? self : counted;
  }

  private CodeHeat withoutCallees(CodeHeat line) {
    CodeHeat.Count count = line.count();
    return count != null && isRecording() && count.self() != count.total()
        ? CodeHeat.estimate(count.weight(), scale)
        : line;
  }

  /** Whether a loop or a closure inside the node is on the line too, whose count may be theirs. */
  private static boolean hasRepeatedCode(Node node, int line) {
    for (Node child : node.children()) {
      if (child.firstLine() > line) {
        break;
      }
      boolean repeats = child.kind() == Kind.LOOP || child.kind() == Kind.CLOSURE;
      if (child.lastLine() >= line && (repeats || hasRepeatedCode(child, line))) {
        return true;
      }
    }
    return false;
  }

  private boolean hidesWhatFollows(List<Node> body, int index) {
    return isRecording() ? body.get(index).kind() == Kind.LABEL : startsRun(body, index);
  }

  private CodeHeat nearer(CodeHeat near, CodeHeat far) {
    return isRecording() ? near.orHotter(far) : near.orElse(() -> far);
  }

  private boolean isRecording() {
    return scale.measure().hasTotals();
  }
}
