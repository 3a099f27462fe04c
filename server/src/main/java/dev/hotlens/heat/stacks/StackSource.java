package dev.hotlens.heat.stacks;

import dev.hotlens.io.Monitor;

/** A profile that holds call stacks, in whatever format. */
public interface StackSource {
  /** Takes the stacks of a source. The same chain may come more than once. */
  interface Sink {
    /**
     * Takes some samples that have the same call chain.
     *
     * @param leaf the sampled frame
     * @param callers one for each real call above it, the innermost first; never changed later.
     *     Stacks that come in a row with the very same array are counted at the cost of one.
     * @param period the sum of the samples' periods
     */
    void accept(StackFrame leaf, StackFrame[] callers, long samples, double period);
  }

  /**
   * Gives every stack to the sink. If the stacks do not fit in memory this is called again, from
   * any thread, and must then give the frames that it took from the table the first time.
   */
  void read(FrameTable table, Sink sink, Monitor monitor);
}
