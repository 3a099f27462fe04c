package dev.hotlens.io;

import java.util.concurrent.CancellationException;

/** Lets long work report progress and be stopped. Any thread may call it. */
public interface Monitor {
  Monitor NONE = () -> false;

  boolean isCancelled();

  /** {@code total} is 0 when the size of the step is not known. */
  default void progress(String step, long done, long total) {}

  default void checkCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}
