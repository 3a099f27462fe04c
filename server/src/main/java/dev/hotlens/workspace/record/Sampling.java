package dev.hotlens.workspace.record;

/**
 * What the user wants sampled.
 *
 * @param frequency samples a second, for each running thread
 * @param stackBytes how much of the stack each sample copies
 */
public record Sampling(String event, int frequency, int stackBytes) {
  /** A clock works without hardware counters, and its samples are seconds. */
  public static final String DEFAULT_EVENT = "cpu-clock";

  /** Just off 1,000, so as not to keep step with a timer of the program. */
  public static final int DEFAULT_FREQUENCY = 999;

  public static final int DEFAULT_STACK_BYTES = 16384;

  /** A sample is one record, whose size has 16 bits. */
  public static final int MAX_STACK_BYTES = 65528;
}
