package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.Unsigned;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Node.Kind;
import dev.hotlens.text.syntax.Syntax;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how often a line of a function runs, by following control flow. Counts beside the line
 * come first. Where its body has none, what flows into that body is worked out from outside.
 */
final class FlowEstimate {
  private final CountedSource source;
  private final Syntax syntax;
  private final HeatScale scale;
  private final NearbyCounts nearby;
  private final Map<Node, CodeHeat[]> arrivals = new HashMap<>();
  private final Map<Node, CodeHeat[]> conditions = new HashMap<>();

  FlowEstimate(CountedSource source, Syntax syntax, HeatScale scale) {
    this.source = source;
    this.syntax = syntax;
    this.scale = scale;
    nearby = new NearbyCounts(source, scale);
  }

  CodeHeat at(int line) {
    Node node = syntax.nodeAt(line);
    return switch (node.kind()) {
      case FUNCTION, CLOSURE -> start(node);
      case LOOP, MACRO_BLOCK -> nearby.onOwnLines(node).orHotter(start(node));
      case ARM -> node.hasCondition() && line <= node.bodyLine() ? condition(node) : start(node);
      case SWITCH -> nearby.entries(node).orElse(() -> arrival(node));
      default -> nearby.onOwnLines(node).orElse(() -> arrival(node));
    };
  }

  /** How often the statement on a line is reached, going only by the statements around it. */
  CodeHeat besideOthers(int line) {
    Node node = syntax.nodeAt(line);
    return arrival(node.kind() == Kind.ARM ? node.parent() : node).asEstimate();
  }

  /**
   * How often an early exit such as {@code if (failed) return;} is taken: what goes in, less what
   * goes on. Null if this is no such exit, or the profile does not count both.
   */
  @Nullable CodeHeat exitsBy(Node arm) {
    Node branch = arm.parent();
    if (isRecording()
        || branch.kind() != Kind.BRANCH
        || branch.children().size() > 1
        || !arm.alwaysJumpsOut()) {
      return null;
    }
    List<Node> body = branch.parent().children();
    // Coverage may give a macro that follows an exit the count from before the exit.
    boolean macroFollows =
        branch.index() + 1 < body.size()
            && Character.isUpperCase(
                syntax.code(body.get(branch.index() + 1).firstLine()).charAt(0))
            && !syntax.isRust();
    CodeHeat onwards =
        macroFollows ? CodeHeat.UNKNOWN : nearby.fromStatement(body, branch.index() + 1);
    return onwards.isKnown() && condition(arm).isKnown() ? minus(condition(arm), onwards) : null;
  }

  private CodeHeat start(Node owner) {
    return nearby.atStart(owner).orElse(() -> inflow(owner));
  }

  /** How often control gets to a statement. */
  private CodeHeat arrival(Node statement) {
    Node owner = statement.parent();
    if (owner.function() == null) {
      return CodeHeat.UNKNOWN;
    }
    if (owner.kind() == Kind.STATEMENT) {
      return nearby.onOwnLines(owner).orElse(() -> arrival(owner));
    }
    if (!arrivals.containsKey(owner)) {
      arrivals.put(owner, arrivalsIn(owner));
    }
    return requireNonNull(arrivals.get(owner))[statement.index()];
  }

  private CodeHeat[] arrivalsIn(Node owner) {
    List<Node> body = owner.children();
    CodeHeat[] all = nearby.aroundEach(owner);
    CodeHeat intoRun = CodeHeat.UNKNOWN;
    for (int i = 0; i < all.length; i++) {
      if (NearbyCounts.startsRun(body, i)) {
        intoRun = i == 0 ? inflow(owner) : past(body.get(i - 1), all[i - 1], body.get(i));
        intoRun = atMostItsLoops(intoRun, body, i);
      }
      all[i] = all[i].isKnown() ? all[i] : intoRun;
    }
    return all;
  }

  /** What gets past a statement that may jump away, to the next. */
  private CodeHeat past(Node jumper, CodeHeat beside, Node next) {
    if (jumper.alwaysJumpsOut() || !mayHaveRunUncounted(next)) {
      return CodeHeat.UNKNOWN;
    }
    CodeHeat left = nearby.entries(jumper).orElse(() -> beside);
    for (Node arm :
        jumper.kind() == Kind.BRANCH && !isRecording() ? jumper.children() : List.<Node>of()) {
      if (arm.alwaysJumpsOut() && nearby.atStart(arm).isKnown()) {
        left = minus(left, nearby.atStart(arm));
      }
    }
    return left;
  }

  /** A loop's condition is tested at least as often as the run that holds the loop starts. */
  private CodeHeat atMostItsLoops(CodeHeat estimate, List<Node> body, int first) {
    CodeHeat bounded = estimate;
    for (int i = first; i < body.size() && (i == first || !NearbyCounts.startsRun(body, i)); i++) {
      if (body.get(i).kind() == Kind.LOOP && bounded.isKnown() && !isRecording()) {
        bounded = bounded.orCooler(nearby.onOwnLines(body.get(i)));
      }
    }
    return bounded;
  }

  /** How often a body starts, going by what is outside it. */
  private CodeHeat inflow(Node owner) {
    return nearby
        .onHead(owner)
        .orElse(
            () ->
                switch (owner.kind()) {
                  case FUNCTION -> callsFromLoops(owner);
                  case BLOCK -> arrival(owner);
                  case LOOP -> mayHaveRunUncounted(owner) ? arrival(owner) : CodeHeat.UNKNOWN;
                  case ARM ->
                      owner.parent().kind() == Kind.BRANCH ? intoBranchArm(owner) : intoCase(owner);
                  default -> isNew(owner) ? arrival(owner) : CodeHeat.UNKNOWN;
                });
  }

  /** An inlined function has no code for entering it, so a recording shows only who calls it. */
  private CodeHeat callsFromLoops(Node function) {
    Declaration declaration = source.declarationAround(function.firstLine());
    boolean inlined = isRecording() && declaration != null && declaration.hottest().inlinedOnly();
    return inlined && source.callsOf(function) == CallingLoops.Calls.IN_A_LOOP
        ? source.functionHeat(function.firstLine())
        : CodeHeat.UNKNOWN;
  }

  private CodeHeat intoBranchArm(Node arm) {
    List<Node> arms = arm.parent().children();
    if (!arm.hasCondition() && arm.index() > 0) {
      Node previous = arms.get(arm.index() - 1);
      CodeHeat taken = nearby.atStart(previous);
      if (!mayHaveRunUncounted(arm)) {
        return CodeHeat.UNKNOWN;
      }
      return taken.isKnown() ? minus(condition(previous), taken) : condition(previous);
    }
    if (isNew(arm)) {
      return condition(arm);
    }
    Node last = arms.get(arms.size() - 1);
    if (last.index() == arm.index() + 1 && !last.hasCondition() && nearby.atStart(last).isKnown()) {
      return minus(condition(arm), nearby.atStart(last));
    }
    if (arm.alwaysJumpsOut()) {
      return requireNonNullElse(exitsBy(arm), CodeHeat.UNKNOWN);
    }
    // With no count, not even 0, the arm was made a conditional move, which runs with its test.
    boolean wasMerged =
        source.recordsZeros()
            && scale.measure().accuracy() != Accuracy.EXACT
            && arm.children().stream().anyMatch(child -> !isNew(child));
    return wasMerged ? nearby.onOwnLines(arm) : CodeHeat.UNKNOWN;
  }

  /** Nothing tells how often a switch picks a case, so only the case above may lend its count. */
  private CodeHeat intoCase(Node arm) {
    if (isNew(arm.parent())) {
      return arrival(arm.parent());
    }
    List<Node> above =
        arm.index() == 0 ? List.of() : arm.parent().children().get(arm.index() - 1).children();
    if (syntax.isRust() || above.isEmpty()) {
      return CodeHeat.UNKNOWN;
    }
    // A bare call may be a macro that jumps.
    Node last = above.get(above.size() - 1);
    boolean fallsThrough =
        last.kind() == Kind.STATEMENT
            && !last.mayJumpOut()
            && !Collections.disjoint(last.head(), Set.of("=", "+", "-", "fallthrough"));
    return fallsThrough
        ? nearby.entries(last).orHotter(nearby.atStart(last.parent()))
        : CodeHeat.UNKNOWN;
  }

  /** How often an arm's condition or guard is tested. */
  private CodeHeat condition(Node arm) {
    Node choice = arm.parent();
    if (choice.kind() == Kind.SWITCH) {
      return nearby.entries(choice).orElse(() -> arrival(choice));
    }
    if (!conditions.containsKey(choice)) {
      conditions.put(choice, conditionsOf(choice));
    }
    return requireNonNull(conditions.get(choice))[arm.index()];
  }

  private CodeHeat[] conditionsOf(Node branch) {
    List<Node> arms = branch.children();
    CodeHeat[] tests = new CodeHeat[arms.size()];
    tests[0] = nearby.entries(branch).orElse(() -> arrival(branch));
    for (int i = 1; i < tests.length; i++) {
      CodeHeat previous = tests[i - 1];
      CodeHeat taken = nearby.atStart(arms.get(i - 1));
      tests[i] =
          nearby
              .onOwnLines(arms.get(i))
              .orElse(() -> minus(previous, taken))
              .orElse(() -> previous);
    }
    return tests;
  }

  /**
   * Unknown where sampling error could explain the difference, and for times, which do not add up
   * so.
   */
  private CodeHeat minus(CodeHeat whole, CodeHeat part) {
    boolean isClear =
        scale.measure().isTraining()
            || Unsigned.less(part.rank(), whole.rank() >>> 1)
            || whole.rank() == 0;
    if (whole.count() == null || part.count() == null || isRecording() || !isClear) {
      return CodeHeat.UNKNOWN;
    }
    return CodeHeat.estimate(
        Unsigned.less(part.rank(), whole.rank()) ? whole.rank() - part.rank() : 0, scale);
  }

  /** In a profile that records no zeros, old code without a count is code that hardly ran. */
  private boolean mayHaveRunUncounted(Node node) {
    return source.recordsZeros() || isNew(node);
  }

  private boolean isNew(Node node) {
    int profiled = source.profiledLine(node.firstLine());
    // A "}" that became "} else {" is an old line with a new arm.
    boolean grewFromBrace =
        syntax.code(node.firstLine()).startsWith("}") && !source.hasUnedited(profiled);
    return source.isNew(node.firstLine()) || grewFromBrace;
  }

  private boolean isRecording() {
    return scale.measure().hasTotals();
  }
}
