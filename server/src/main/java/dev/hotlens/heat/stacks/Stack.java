package dev.hotlens.heat.stacks;

import java.util.ArrayList;
import java.util.List;

/**
 * Samples that have the same call chain.
 *
 * @param serial differs between the stacks of one pass
 * @param frames one for each real call, the sampled one first; never empty
 * @param period the sum of the samples' periods
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of these are walked, and none is compared.
record Stack(long serial, StackFrame[] frames, long samples, double period) {
  StackFrame leaf() {
    return frames[0];
  }

  /** Every frame, inlined ones too, from the sampled one outwards. */
  List<StackFrame> withInlined() {
    List<StackFrame> all = new ArrayList<>(2 * frames.length);
    for (StackFrame innermost : frames) {
      for (StackFrame frame = innermost; frame != null; frame = frame.inlinedAt) {
        all.add(frame);
      }
    }
    return all;
  }
}
