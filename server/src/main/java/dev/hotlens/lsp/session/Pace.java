package dev.hotlens.lsp.session;

import java.util.concurrent.TimeUnit;

/** Spaces out a job that is slow in a large tree, so that it takes a small share of one core. */
final class Pace {
  private static final int PAUSE_PER_WORK = 20;
  private static final long MAX_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(10);

  private long due = System.nanoTime();

  void runIfDue(Runnable job) {
    long start = System.nanoTime();
    if (start - due >= 0) {
      job.run();
      long end = System.nanoTime();
      due = end + Math.min(MAX_PAUSE_NANOS, (end - start) * PAUSE_PER_WORK);
    }
  }
}
