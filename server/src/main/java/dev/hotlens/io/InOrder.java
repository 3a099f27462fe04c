package dev.hotlens.io;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes numbered results on all cores and uses them one at a time, in order, so that what comes out
 * does not depend on timing. Whichever thread finds the next result ready uses it.
 */
public final class InOrder<T> {
  private final Consumer<T> consumer;
  private final ToIntFunction<T> sizeOf;
  private final Map<Integer, T> waiting = new HashMap<>();
  private long room;
  private int next;
  private boolean failed;

  private InOrder(Consumer<T> consumer, ToIntFunction<T> sizeOf, int room) {
    this.consumer = consumer;
    this.sizeOf = sizeOf;
    this.room = room;
  }

  /**
   * Each thread asks {@code producers} once for its producer, which may therefore keep state.
   *
   * @param room bounds the sizes of the results that wait while the consumer is busy
   */
  public static <T> void run(
      int count,
      Supplier<IntFunction<T>> producers,
      Consumer<T> consumer,
      ToIntFunction<T> sizeOf,
      int room) {
    var queue = new InOrder<>(consumer, sizeOf, room);
    Parallel.forEach(
        count,
        Monitor.NONE,
        () -> {
          IntFunction<T> producer = producers.get();
          return number -> queue.work(number, producer);
        });
  }

  private void work(int number, IntFunction<T> producer) {
    boolean done = false;
    try {
      for (T ready = offer(number, producer.apply(number)); ready != null; ready = advance()) {
        consumer.accept(ready);
      }
      done = true;
    } finally {
      if (!done) {
        fail();
      }
    }
  }

  /** Returns the result if its turn has come, and else leaves it to the thread before. */
  private synchronized @Nullable T offer(int number, T result) {
    while (room < 0 && number != next && !failed) {
      try {
        wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
    if (number == next) {
      return result;
    }
    waiting.put(number, result);
    room -= sizeOf.applyAsInt(result);
    return null;
  }

  private synchronized @Nullable T advance() {
    next++;
    notifyAll();
    T ready = waiting.remove(next);
    room += ready == null ? 0 : sizeOf.applyAsInt(ready);
    return ready;
  }

  private synchronized void fail() {
    failed = true;
    notifyAll();
  }
}
