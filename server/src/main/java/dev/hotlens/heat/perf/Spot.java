package dev.hotlens.heat.perf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A line of a function, in one chain of inlining; many addresses share it. It keeps the tallies
 * that a stack through it adds to, so that counting looks nothing up.
 */
final class Spot {
  final Image image;
  final Routine routine;
  final @Nullable SourceLine line;

  /** The call that this function was inlined at. */
  final @Nullable Spot host;

  private final Tally[] tallies;
  private @Nullable Map<Routine, Tally[]> calls;
  private long lastStack = -1;

  Spot(Image image, Routine routine, @Nullable SourceLine line, @Nullable Spot host) {
    this.image = image;
    this.routine = routine;
    this.line = line;
    this.host = host;
    List<Tally> own = new ArrayList<>(List.of(routine.tally, routine.declarationTally));
    if (line != null) {
      own.add(line.tally);
    }
    if (host != null) {
      own.addAll(host.talliesOfCall(routine, true));
      if (line != null) {
        own.add(tallyOf(host.routine, line.hosts));
      }
    }
    tallies = own.toArray(new Tally[0]);
  }

  /** Adds a stack to all that it holds. */
  static void count(Stack stack) {
    stack.leaf().addSelf(stack);
    Routine callee = null;
    for (Spot frame : stack.frames()) {
      if (callee != null) {
        addTotal(frame.callTo(callee), stack);
      }
      for (Spot spot = frame; spot != null; spot = spot.host) {
        if (spot.lastStack != stack.serial()) {
          spot.lastStack = stack.serial();
          addTotal(spot.tallies, stack);
        }
        callee = spot.routine;
      }
    }
  }

  private static void addTotal(Tally[] tallies, Stack stack) {
    for (Tally tally : tallies) {
      tally.addTotal(stack);
    }
  }

  private void addSelf(Stack stack) {
    routine.tally.addSelf(stack);
    routine.declarationTally.addSelf(stack);
    if (line != null) {
      line.tally.addSelf(stack);
    }
    image.addSelf(this, stack.samples());
  }

  private Tally[] callTo(Routine callee) {
    calls = calls == null ? new HashMap<>(2) : calls;
    Tally[] known = calls.get(callee);
    if (known == null) {
      known = talliesOfCall(callee, false).toArray(new Tally[0]);
      calls.put(callee, known);
    }
    return known;
  }

  private List<Tally> talliesOfCall(Routine callee, boolean inlined) {
    Routine.Edge edge = routine.edgeTo(callee);
    edge.alwaysInlined &= inlined;
    return line == null
        ? List.of(edge.tally)
        : List.of(edge.tally, tallyOf(line, edge.bySite), tallyOf(callee, line.callees));
  }

  private static <K> Tally tallyOf(K key, Map<K, Tally> tallies) {
    return tallies.computeIfAbsent(key, unused -> new Tally());
  }
}
