package dev.hotlens.io.process;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * How a program ended. What it printed is kept even if it was stopped.
 *
 * @param err the start of its standard error
 */
public record Outcome(Ending ending, int status, byte[] out, String err) {
  public enum Ending {
    EXITED,
    TIMED_OUT,
    OUTPUT_TOO_LARGE
  }

  public boolean succeeded() {
    return ending == Ending.EXITED && status == 0;
  }

  /** Its standard output. */
  public String text() {
    return new String(out, UTF_8);
  }
}
