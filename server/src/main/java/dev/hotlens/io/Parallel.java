package dev.hotlens.io;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spreads numbered tasks over the cores, and throws what a plain loop would have thrown. */
public final class Parallel {
  /** Each thread has buffers of its own; past this many, memory grows and time hardly falls. */
  private static final int MAX_THREADS = 8;

  private final int count;
  private final Monitor monitor;
  private final AtomicInteger next = new AtomicInteger();
  private @Nullable Throwable failure;
  private int failedTask = Integer.MAX_VALUE;

  private Parallel(int count, Monitor monitor) {
    this.count = count;
    this.monitor = monitor;
  }

  /**
   * Runs tasks 0 to {@code count - 1}, on the calling thread too. Each thread asks {@code workers}
   * once for its worker, which may therefore keep state.
   */
  public static void forEach(int count, Monitor monitor, Supplier<IntConsumer> workers) {
    var run = new Parallel(count, monitor);
    int threads = Math.min(count, threads());
    List<Thread> helpers = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      var helper = new Thread(() -> run.work(workers), "hotlens-worker");
      helper.setDaemon(true);
      helper.start();
      helpers.add(helper);
    }
    run.work(workers);
    helpers.forEach(Parallel::await);
    run.rethrow();
  }

  /** The results are in the order of the items. */
  public static <T, R> List<R> map(List<T> items, Monitor monitor, Function<T, R> work) {
    var results = new AtomicReferenceArray<R>(items.size());
    forEach(items.size(), monitor, () -> i -> results.set(i, work.apply(items.get(i))));
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  /** Works out some values at once, for suppliers that keep theirs. */
  public static void all(Monitor monitor, Supplier<?>... values) {
    forEach(
        values.length,
        monitor,
        () ->
            task -> {
              var unused = values[task].get();
            });
  }

  /** Waits for a task that is under way, and throws what it threw. */
  public static <T> T resultOf(Future<T> task) {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  public static int threads() {
    return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  }

  private void work(Supplier<IntConsumer> workers) {
    int task = 0;
    try {
      IntConsumer worker = workers.get();
      while ((task = next.getAndIncrement()) < count) {
        monitor.checkCancelled();
        worker.accept(task);
      }
    } catch (RuntimeException | Error e) {
      fail(task, e);
    }
  }

  private synchronized void fail(int task, Throwable cause) {
    next.set(count);
    if (task < failedTask) {
      failedTask = task;
      failure = cause;
    }
  }

  private synchronized void rethrow() {
    if (failure instanceof RuntimeException e) {
      throw e;
    }
    if (failure instanceof Error e) {
      throw e;
    }
  }

  private static void await(Thread helper) {
    boolean interrupted = false;
    while (helper.isAlive()) {
      try {
        helper.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
