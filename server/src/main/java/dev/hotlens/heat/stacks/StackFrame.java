package dev.hotlens.heat.stacks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of a function, reached through one chain of inlined calls; many addresses share a frame.
 * It keeps the tallies that a stack through it adds to, so that counting looks nothing up.
 */
public final class StackFrame {
  final CodeRegion region;
  final CountedFunction function;
  final @Nullable CountedLine line;

  /** The call that this function was inlined at; null if it was really called. */
  final @Nullable StackFrame inlinedAt;

  final Twins twins;

  /** The function that was really called: this one, or the outermost that it is inlined into. */
  private final CountedFunction called;

  private final Tally[] tallies;
  private @Nullable Map<CountedFunction, Tally[]> calls;
  private long lastStack;

  StackFrame(
      CodeRegion region,
      CountedFunction function,
      @Nullable CountedLine line,
      @Nullable StackFrame inlinedAt) {
    this.region = region;
    this.function = function;
    this.line = line;
    this.inlinedAt = inlinedAt;
    called = inlinedAt == null ? function : inlinedAt.called;
    List<Tally> own = new ArrayList<>(List.of(function.tally, function.declarationTally));
    if (line != null) {
      own.add(line.tally);
    }
    if (inlinedAt != null) {
      own.addAll(inlinedAt.talliesOfCall(function, true));
      if (line != null) {
        own.add(tallyOf(inlinedAt.function, line.inlinedInto));
      }
    }
    tallies = own.toArray(new Tally[0]);
    twins = Twins.NONE;
  }

  /** A frame in folded code, which counts for the other functions there too. */
  StackFrame(StackFrame first, Twins twins) {
    region = first.region;
    function = first.function;
    line = first.line;
    inlinedAt = first.inlinedAt;
    called = first.called;
    tallies = Stream.concat(Stream.of(first.tallies), twins.totals.stream()).toArray(Tally[]::new);
    this.twins = twins;
  }

  /** Adds stacks that have the same callers to the tallies of every line, function and call. */
  static void count(List<Stack> stacks) {
    Stack sum = Stack.sumOf(stacks);
    StackFrame[] callers = sum.callers();
    for (int i = 0; i < callers.length; i++) {
      callers[i].addAsCaller(sum);
      if (i > 0) {
        addTotal(callers[i].callTo(callers[i - 1].called), sum);
      }
    }
    for (Stack stack : stacks) {
      stack.leaf().addAsLeaf(stack, sum);
    }
  }

  private void addAsCaller(Stack sum) {
    for (StackFrame level = this; level != null; level = level.inlinedAt) {
      if (level.lastStack != sum.serial()) {
        level.lastStack = sum.serial();
        addTotal(level.tallies, sum);
      }
    }
  }

  /** In a recursion, some of the leaf's tallies are also its callers', and have the sum already. */
  private void addAsLeaf(Stack stack, Stack sum) {
    addSelf(stack);
    for (StackFrame level = this; level != null; level = level.inlinedAt) {
      addTotalUnlessIn(level.tallies, sum, stack);
    }
    if (stack.callers().length != 0) {
      addTotalUnlessIn(stack.callers()[0].callTo(called), sum, stack);
    }
  }

  private static void addTotal(Tally[] tallies, Stack stack) {
    for (Tally tally : tallies) {
      tally.addTotal(stack);
    }
  }

  private static void addTotalUnlessIn(Tally[] tallies, Stack sum, Stack stack) {
    for (Tally tally : tallies) {
      tally.addTotalUnlessIn(sum, stack);
    }
  }

  private void addSelf(Stack stack) {
    function.tally.addSelf(stack);
    function.declarationTally.addSelf(stack);
    for (Tally tally : twins.selves) {
      tally.addSelf(stack);
    }
    if (line != null) {
      line.tally.addSelf(stack);
    }
    region.module.addSelf(this, stack.samples());
  }

  private Tally[] callTo(CountedFunction callee) {
    calls = calls == null ? new HashMap<>(2) : calls;
    Tally[] known = calls.get(callee);
    if (known == null) {
      known = talliesOfCall(callee, false).toArray(new Tally[0]);
      calls.put(callee, known);
    }
    return known;
  }

  private List<Tally> talliesOfCall(CountedFunction callee, boolean inlined) {
    CountedFunction.Edge edge = function.edgeTo(callee);
    edge.alwaysInlined &= inlined;
    return line == null
        ? List.of(edge.tally)
        : List.of(edge.tally, tallyOf(line, edge.bySite), tallyOf(callee, line.callees));
  }

  private static <K> Tally tallyOf(K key, Map<K, Tally> tallies) {
    return tallies.computeIfAbsent(key, unused -> new Tally());
  }
}
