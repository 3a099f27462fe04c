package dev.hotlens.heat.stacks;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The tallies of the other functions that a frame in folded code may stand for. A sample that
 * nothing tells apart counts for each of them, but only once for the whole.
 */
final class Twins {
  static final Twins NONE = new Twins(List.of(), List.of());

  /** Those that a sample in this code adds to as its own. */
  final List<Tally> selves;

  /** Those that a stack through this code adds to. */
  final List<Tally> totals;

  private Twins(List<Tally> selves, List<Tally> totals) {
    this.selves = selves;
    this.totals = totals;
  }

  /** Takes the frame of each function at one address. The first counts for itself. */
  static Twins of(List<StackFrame> frames) {
    List<Set<Tally>> ofEach = frames.stream().map(Twins::talliesThrough).toList();
    Set<Tally> totals = new LinkedHashSet<>();
    ofEach.forEach(totals::addAll);
    // A line that is inlined into all of them has run, whichever was called.
    totals.forEach(tally -> tally.folded |= !ofEach.stream().allMatch(own -> own.contains(tally)));
    totals.removeAll(ofEach.get(0));
    Set<Tally> selves = new LinkedHashSet<>();
    frames.forEach(frame -> selves.addAll(talliesOf(frame)));
    talliesOf(frames.get(0)).forEach(selves::remove);
    return new Twins(List.copyOf(selves), List.copyOf(totals));
  }

  private static Set<Tally> talliesThrough(StackFrame innermost) {
    Set<Tally> tallies = new LinkedHashSet<>();
    for (StackFrame frame = innermost; frame != null; frame = frame.inlinedAt) {
      tallies.addAll(talliesOf(frame));
    }
    return tallies;
  }

  private static List<Tally> talliesOf(StackFrame frame) {
    CountedFunction function = frame.function;
    return frame.line == null
        ? List.of(function.tally, function.declarationTally)
        : List.of(function.tally, function.declarationTally, frame.line.tally);
  }
}
