package dev.hotlens.io.process;

import dev.hotlens.io.Environment;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs programs on Hotlens's own input and output, for as long as they take. While this is open,
 * Ctrl-C or a request to terminate ends the program, and Hotlens exits only after {@link #close}.
 */
public final class Foreground implements AutoCloseable {
  private static final int SECONDS_TO_END = 5;
  private static final int MINUTES_TO_FINISH = 5;

  private final Thread hook = new Thread(this::interrupt, "hotlens-interrupt");
  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile boolean interrupted;
  private volatile @Nullable Process running;

  public Foreground() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Returns the exit status, which is 128 plus the signal's number if one ended the program. */
  public int run(Environment environment, List<String> words) throws IOException {
    Process process = new Program(environment, words, Duration.ZERO).builder().inheritIO().start();
    running = process;
    if (interrupted) {
      process.destroy();
    }
    return process.onExit().join().exitValue();
  }

  public boolean wasInterrupted() {
    return interrupted;
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      // The hook is running, and ends now.
    }
  }

  private void interrupt() {
    interrupted = true;
    Process process = running;
    try {
      if (process != null && process.isAlive()) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroy();
        if (!process.waitFor(SECONDS_TO_END, TimeUnit.SECONDS)) {
          children.forEach(ProcessHandle::destroyForcibly);
        }
      }
      var unused = closed.await(MINUTES_TO_FINISH, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
