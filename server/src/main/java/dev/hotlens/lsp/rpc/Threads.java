package dev.hotlens.lsp.rpc;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The server's threads. None keeps the process alive. */
public final class Threads {
  private static final int QUICK_THREADS = 4;

  /** For what an editor asks at every keystroke, which must not queue behind a long job. */
  public final ExecutorService quick =
      Executors.newFixedThreadPool(QUICK_THREADS, daemons("request"));

  /** For jobs that walk the whole program, or wait for the user. */
  public final ExecutorService slow = Executors.newCachedThreadPool(daemons("job"));

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(daemons("timer"));

  /** Runs its tasks in order, and holds a thread only while it has some. */
  public static Executor serial(String name) {
    return new ThreadPoolExecutor(
        0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), daemons(name));
  }

  /** Throws what the work threw. */
  public static void await(CompletableFuture<?> work) {
    try {
      work.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  public void after(long millis, Runnable task) {
    var unused = timer.schedule(task, millis, TimeUnit.MILLISECONDS);
  }

  public void everySecond(Runnable task) {
    var unused = timer.scheduleWithFixedDelay(task, 1, 1, TimeUnit.SECONDS);
  }

  public void close() {
    timer.shutdownNow();
    quick.shutdown();
    slow.shutdown();
  }

  private static ThreadFactory daemons(String name) {
    return task -> {
      var thread = new Thread(task, "hotlens-" + name);
      thread.setDaemon(true);
      return thread;
    };
  }
}
