package dev.hotlens.binary.coverage;

import com.carrotsearch.hppc.IntStack;
import dev.hotlens.io.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * The sums and differences of one function's counters. A reference is {@code index << 2 | tag}, and
 * its tag, not the expression, holds the operator.
 */
final class CounterExpressions {
  private static final int ZERO = 0;
  private static final int COUNTER = 1;
  private static final int SUBTRACT = 2;

  private static final byte UNSEEN = 0;
  private static final byte PENDING = 1;
  private static final byte KNOWN = 2;

  private final Cursor data;
  private final long @Nullable [] counters;

  /** Two for each expression: references at first, values once it is known. */
  private final long[] operands;

  private final byte[] states;
  private final IntStack pending = new IntStack();
  private boolean countersFit = true;

  /** With no counters, every count is 0. */
  CounterExpressions(Cursor data, long @Nullable [] counters) {
    this.data = data;
    this.counters = counters;
    states = new byte[data.count(data.uleb(), 2, "counter expressions")];
    operands = new long[2 * states.length];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = data.uleb();
    }
  }

  static boolean isZero(long reference) {
    return (reference & 3) == ZERO;
  }

  /** False if a reference so far named a counter that the profile's record does not have. */
  boolean countersFit() {
    return countersFit;
  }

  long evaluate(long reference) {
    if (!isKnown(reference)) {
      resolve(reference);
    }
    return valueOf(reference);
  }

  /** Depth first with a stack of its own: a long function chains thousands of expressions. */
  private void resolve(long reference) {
    push(reference);
    while (!pending.isEmpty()) {
      int left = 2 * pending.peek();
      if (!isKnown(operands[left])) {
        push(operands[left]);
      } else if (!isKnown(operands[left + 1])) {
        push(operands[left + 1]);
      } else {
        operands[left] = valueOf(operands[left]);
        operands[left + 1] = valueOf(operands[left + 1]);
        states[pending.pop()] = KNOWN;
      }
    }
  }

  private void push(long reference) {
    int index = (int) (reference >>> 2);
    if (states[index] != UNSEEN) {
      throw data.error("counter expression " + index + " depends on itself");
    }
    states[index] = PENDING;
    pending.push(index);
  }

  private boolean isKnown(long reference) {
    if ((reference & 3) < SUBTRACT) {
      return true;
    }
    if (reference >>> 2 >= states.length) {
      throw data.error("there is no counter expression " + (reference >>> 2));
    }
    return states[(int) (reference >>> 2)] == KNOWN;
  }

  private long valueOf(long reference) {
    long index = reference >>> 2;
    return switch ((int) reference & 3) {
      case ZERO -> 0;
      case COUNTER -> counter(index);
      case SUBTRACT -> operands[2 * (int) index] - operands[2 * (int) index + 1];
      default -> operands[2 * (int) index] + operands[2 * (int) index + 1];
    };
  }

  private long counter(long index) {
    if (counters == null) {
      return 0;
    }
    countersFit &= index < counters.length;
    return index < counters.length ? counters[(int) index] : 0;
  }
}
