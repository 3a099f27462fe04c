package dev.hotlens.heat.stacks;

import java.util.ArrayList;
import java.util.List;

/**
 * Samples that have the same call chain.
 *
 * @param serial differs between the stacks of one pass; positive, but negative in a sum
 * @param leaf the sampled frame
 * @param callers one for each real call above it, the innermost first
 * @param period the sum of the samples' periods
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of these are walked, and none is compared.
record Stack(long serial, StackFrame leaf, StackFrame[] callers, long samples, double period) {
  /** Stands for several stacks that have the same callers. Its leaf is that of the first. */
  static Stack sumOf(List<Stack> stacks) {
    long samples = 0;
    double period = 0;
    for (Stack stack : stacks) {
      samples += stack.samples;
      period += stack.period;
    }
    Stack first = stacks.get(0);
    return new Stack(-first.serial, first.leaf, first.callers, samples, period);
  }

  /** Every frame, inlined ones too, from the sampled one outwards. */
  List<StackFrame> withInlined() {
    List<StackFrame> all = new ArrayList<>(2 * callers.length + 2);
    addWithInlined(leaf, all);
    for (StackFrame caller : callers) {
      addWithInlined(caller, all);
    }
    return all;
  }

  private static void addWithInlined(StackFrame innermost, List<StackFrame> all) {
    for (StackFrame frame = innermost; frame != null; frame = frame.inlinedAt) {
      all.add(frame);
    }
  }
}
