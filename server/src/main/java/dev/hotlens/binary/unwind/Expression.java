package dev.hotlens.binary.unwind;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;

/** Evaluates the DWARF expressions of call frame information, for one thread. */
final class Expression {
  private static final int MAX_DEPTH = 64;

  /** An expression can loop. */
  private static final int MAX_STEPS = 1_000;

  private final FrameState frame;
  private final long[] stack = new long[MAX_DEPTH];
  private int depth;

  Expression(FrameState frame) {
    this.frame = frame;
  }

  /** Sets the frame's {@code failed} if the expression is faulty or needs what is not known. */
  long evaluate(Cursor code, long initial) {
    depth = 0;
    push(initial);
    Cursor in = code.at(0);
    try {
      for (int steps = 0; in.hasMore() && !frame.failed; steps++) {
        frame.failed = steps == MAX_STEPS;
        execute(in.u8(), in);
      }
    } catch (BadInputException e) {
      frame.failed = true;
    }
    return pop();
  }

  private void execute(int code, Cursor in) {
    if (code >= 0x30 && code <= 0x4f) {
      push(code - 0x30); // lit0 to lit31
      return;
    }
    if (code >= 0x70 && code <= 0x8f) {
      push(frame.register(code - 0x70) + in.sleb()); // breg0 to breg31
      return;
    }
    switch (code) {
      case 0x06 -> push(frame.word(pop())); // deref
      case 0x08 -> push(in.u8()); // const1u, and so on to const8s
      case 0x09 -> push((byte) in.u8());
      case 0x0a -> push(in.u16());
      case 0x0b -> push((short) in.u16());
      case 0x0c -> push(in.u32());
      case 0x0d -> push(in.s32());
      case 0x0e, 0x0f -> push(in.u64());
      case 0x10 -> push(in.uleb()); // constu
      case 0x11 -> push(in.sleb()); // consts
      case 0x12 -> push(peek(0)); // dup
      case 0x13 -> pop(); // drop
      case 0x14 -> push(peek(1)); // over
      case 0x15 -> push(peek(in.u8())); // pick
      case 0x16 -> sinkTop(1); // swap
      case 0x17 -> sinkTop(2); // rot
      case 0x19 -> push(Math.abs(pop())); // abs
      case 0x1f -> push(-pop()); // neg
      case 0x20 -> push(~pop()); // not
      case 0x23 -> push(pop() + in.uleb()); // plus_uconst
      case 0x28 -> jump(in, pop() != 0); // bra
      case 0x2f -> jump(in, true); // skip
      case 0x92 -> push(frame.register(in.uleb()) + in.sleb()); // bregx
      case 0x94 -> push(frame.word(pop()) & (-1L >>> (64 - 8 * in.u8()))); // deref_size
      case 0x96 -> {} // nop
      default -> {
        long right = pop();
        push(combine(code, pop(), right));
      }
    }
  }

  private long combine(int code, long left, long right) {
    return switch (code) {
      case 0x1a -> left & right;
      case 0x1b -> right == 0 ? fail() : left / right;
      case 0x1c -> left - right;
      case 0x1d -> right == 0 ? fail() : Long.remainderUnsigned(left, right);
      case 0x1e -> left * right;
      case 0x21 -> left | right;
      case 0x22 -> left + right;
      case 0x24 -> left << right;
      case 0x25 -> left >>> right;
      case 0x26 -> left >> right;
      case 0x27 -> left ^ right;
      case 0x29 -> left == right ? 1 : 0;
      case 0x2a -> left >= right ? 1 : 0;
      case 0x2b -> left > right ? 1 : 0;
      case 0x2c -> left <= right ? 1 : 0;
      case 0x2d -> left < right ? 1 : 0;
      case 0x2e -> left != right ? 1 : 0;
      default -> fail();
    };
  }

  private static void jump(Cursor in, boolean taken) {
    int distance = (short) in.u16();
    if (taken) {
      in.seek((long) in.position() + distance);
    }
  }

  /** Moves the top value below the given number of others. */
  private void sinkTop(int others) {
    if (depth <= others) {
      fail();
      return;
    }
    long top = stack[depth - 1];
    System.arraycopy(stack, depth - 1 - others, stack, depth - others, others);
    stack[depth - 1 - others] = top;
  }

  private void push(long value) {
    if (depth == MAX_DEPTH) {
      fail();
    } else {
      stack[depth++] = value;
    }
  }

  private long pop() {
    return depth == 0 ? fail() : stack[--depth];
  }

  private long peek(int below) {
    return below >= depth ? fail() : stack[depth - 1 - below];
  }

  private long fail() {
    frame.failed = true;
    return 0;
  }
}
