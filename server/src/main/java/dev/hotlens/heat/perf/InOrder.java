package dev.hotlens.heat.perf;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes numbered results on all cores and uses them one at a time, in order, so that what comes out
 * does not depend on timing. Whichever thread finds the next result ready uses it.
 */
final class InOrder<T> {
  /** Bounds the results that wait in memory while the consumer is busy. */
  private static final int MAX_WAITING = 12;

  private final Consumer<T> consumer;
  private final Map<Integer, T> waiting = new HashMap<>();
  private int next;
  private boolean failed;

  private InOrder(Consumer<T> consumer) {
    this.consumer = consumer;
  }

  /** Each thread asks {@code producers} once for its producer, which may therefore keep state. */
  static <T> void run(int count, Supplier<IntFunction<T>> producers, Consumer<T> consumer) {
    var queue = new InOrder<>(consumer);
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
    while (number - next > MAX_WAITING && !failed) {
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
    return null;
  }

  private synchronized @Nullable T advance() {
    next++;
    notifyAll();
    return waiting.remove(next);
  }

  private synchronized void fail() {
    failed = true;
    notifyAll();
  }
}
