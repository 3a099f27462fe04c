package dev.hotlens.heat.perf;

import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Every stack of the recordings. They stay in memory while that takes little room; past that, each
 * question that needs whole stacks reads the recordings again.
 */
final class Stacks {
  /** In frames, of four bytes each. */
  static final int DEFAULT_ROOM = 16 << 20;

  private static final int ROOM_PER_STACK = 16;

  private final List<StackReader> readers;
  private @Nullable List<Stack> kept = new ArrayList<>();
  private long room;
  private long samples;
  private double period;

  /** Reads the recordings, and adds each stack to the tallies of its lines and functions. */
  Stacks(List<StackReader> readers, int room, Monitor monitor) {
    this.readers = readers;
    this.room = room;
    read(this::take, monitor);
  }

  long samples() {
    return samples;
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

  /** Some samples with the given sum of periods, in samples of the mean period. */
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
    long serial = 0;
    for (StackReader reader : readers) {
      serial = reader.read(serial, visitor, monitor);
    }
  }

  private void take(Stack stack) {
    Spot.count(stack);
    samples += stack.samples();
    period += stack.period();
    room -= stack.frames().length + ROOM_PER_STACK;
    if (room < 0) {
      kept = null;
    } else if (kept != null) {
      kept.add(stack);
    }
  }
}
