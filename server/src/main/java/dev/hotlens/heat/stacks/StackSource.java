package dev.hotlens.heat.stacks;

import dev.hotlens.io.Monitor;

/** A profile that holds call stacks, in whatever format. */
public interface StackSource {
  /** Takes the stacks of a source. The same chain may come more than once. */
  interface Sink {
    /**
     * Takes some samples that have the same call chain.
     *
     * @param frames one for each real call, the sampled one first; not empty, and never reused
     * @param period the sum of the samples' periods
     */
    void accept(StackFrame[] frames, long samples, double period);
  }

  /**
   * Gives every stack to the sink. If the stacks do not fit in memory this is called again, from
   * any thread, and must then give the frames that it took from the table the first time.
   */
  void read(FrameTable table, Sink sink, Monitor monitor);
}
