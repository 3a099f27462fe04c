package dev.hotlens.heat.stacks;

import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Every stack of a profile. They stay in memory while that takes little room; past that, each
 * question that needs whole stacks reads the sources again.
 */
final class StackStore {
  /** What a stack takes besides its callers, in frames. */
  private static final int ROOM_PER_STACK = 16;

  private final List<? extends StackSource> sources;
  private final FrameTable table;
  private @Nullable List<Stack> kept = new ArrayList<>();

  /** The latest stacks, which have the same callers and are not in the tallies yet. */
  private final List<Stack> waiting = new ArrayList<>();

  private long room;
  private long samples;
  private double period;
  private boolean hasCallers;

  /** Reads the sources, and adds each stack to the tallies of its lines and functions. */
  StackStore(List<? extends StackSource> sources, FrameTable table, int room, Monitor monitor) {
    this.sources = sources;
    this.table = table;
    this.room = room;
    read(this::take, monitor);
    countWaiting();
  }

  long samples() {
    return samples;
  }

  boolean hasCallers() {
    return hasCallers;
  }

  Cost whole() {
    return new Cost(samples, period);
  }

  void forEach(Consumer<Stack> visitor, Monitor monitor) {
    if (kept == null) {
      read(visitor, monitor);
      return;
    }
    for (Stack stack : kept) {
      monitor.checkCancelled();
      visitor.accept(stack);
    }
  }

  /** Converts samples with the given sum of periods to samples of the mean period. */
  double weigh(long count, double periods) {
    return period == 0 ? count : periods * samples / period;
  }

  long selfWeight(Tally tally) {
    return Math.round(weigh(tally.self, tally.selfPeriod));
  }

  long totalWeight(Tally tally) {
    return Math.round(weigh(tally.total, tally.totalPeriod));
  }

  private void read(Consumer<Stack> visitor, Monitor monitor) {
    var numbering =
        new StackSource.Sink() {
          private long serial;

          @Override
          public void accept(StackFrame leaf, StackFrame[] callers, long samples, double period) {
            visitor.accept(new Stack(++serial, leaf, callers, samples, period));
          }
        };
    for (StackSource source : sources) {
      source.read(table, numbering, monitor);
    }
  }

  private void take(Stack stack) {
    if (waiting.isEmpty() || waiting.get(0).callers() != stack.callers()) {
      countWaiting();
      room -= stack.callers().length;
      hasCallers |= stack.callers().length != 0;
    }
    waiting.add(stack);
    samples += stack.samples();
    period += stack.period();
    room -= ROOM_PER_STACK;
    if (room < 0) {
      kept = null;
    } else if (kept != null) {
      kept.add(stack);
    }
  }

  private void countWaiting() {
    if (!waiting.isEmpty()) {
      StackFrame.count(waiting);
      waiting.clear();
    }
  }
}
