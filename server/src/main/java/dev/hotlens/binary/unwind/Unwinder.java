package dev.hotlens.binary.unwind;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;

/**
 * Walks one copy of a stack after another, for one thread. Set the registers, call {@link #start},
 * then {@link #step} with the rule of each frame's address.
 */
public final class Unwinder {
  /** What a step came to. */
  public enum Step {
    CALLER,
    /** The frame has no caller: the stack is whole. */
    OUTERMOST,
    /** The caller lies past the end of the copy. */
    PAST_COPY,
    /** There is no rule, or it leads nowhere. */
    LOST
  }

  /** A wanted address this far past the copy is on another stack, or is none. */
  private static final long MAX_STACK_BYTES = 1L << 28;

  /** Linux gives an AArch64 process at least 39 bits of address. */
  private static final long LEAST_ADDRESS_MASK = (1L << 39) - 1;

  private final Machine machine;
  private final FrameState frame = new FrameState();
  private final Expression expression = new Expression(frame);
  private final long[] recovered = new long[Machine.REGISTERS];
  private long addressMask;
  private boolean afterCall;

  public Unwinder(Machine machine) {
    this.machine = machine;
  }

  public void clearRegisters() {
    frame.known = 0;
  }

  public void setRegister(int dwarfNumber, long value) {
    frame.set(dwarfNumber, value);
  }

  /** The little-endian buffer holds, at {@code index}, the bytes from the stack pointer upwards. */
  public void start(ByteBuffer stack, int index, int length) {
    frame.setStack(stack, index, length, stackPointer());
    // A signature fills the bits above those that the process's addresses use.
    addressMask =
        -1L >>> Long.numberOfLeadingZeros(stackPointer() | address() | LEAST_ADDRESS_MASK);
    afterCall = false;
  }

  public long address() {
    return frame.registers[machine.programCounter];
  }

  public long stackPointer() {
    return frame.registers[machine.stackPointer];
  }

  /** Whether the address is a return address, and not one at which the thread was interrupted. */
  public boolean isAfterCall() {
    return afterCall;
  }

  /** After {@link Step#PAST_COPY}: the size of copy that this step would have needed. */
  public long wantedBytes() {
    return frame.wantedBytes;
  }

  public Step step(UnwindRule rule) {
    if (rule.outermost) {
      return Step.OUTERMOST;
    }
    frame.failed = false;
    frame.wantedBytes = 0;
    long below = stackPointer();
    long cfa = recover(rule.cfa, 0);
    if (frame.failed || !restoreRegisters(rule, cfa)) {
      boolean pastCopy = frame.wantedBytes > 0 && frame.wantedBytes < MAX_STACK_BYTES;
      return pastCopy ? Step.PAST_COPY : Step.LOST;
    }
    long returnAddress = frame.registers[rule.returnColumn];
    if (returnAddress == 0) {
      return Step.OUTERMOST;
    }
    // A call takes room on the stack, but an interrupted function may not have taken any yet.
    long room = stackPointer() - below;
    if (!rule.isSignalFrame() && room < (afterCall ? 1 : 0)) {
      return Step.LOST;
    }
    frame.set(
        machine.programCounter,
        rule.signedReturnAddress ? returnAddress & addressMask : returnAddress);
    afterCall = !rule.isSignalFrame();
    return Step.CALLER;
  }

  /** False if the return address is not to be had. */
  private boolean restoreRegisters(UnwindRule rule, long cfa) {
    // These may read any register, so they are worked out before one is changed.
    long found = 0;
    long lost = 0;
    for (int i = 0; i < rule.unusual.size(); i++) {
      UnwindRule.Unusual each = rule.unusual.get(i);
      frame.failed = false;
      recovered[each.register()] = recover(each.recovery(), cfa);
      found |= frame.failed ? 0 : 1L << each.register();
      lost |= frame.failed && !isPopped(each.recovery(), cfa) ? 1L << each.register() : 0;
    }
    if (machine.returnAddress == machine.programCounter) {
      frame.known &= ~(1L << machine.returnAddress);
    }
    frame.set(machine.stackPointer, cfa);
    for (int slot : rule.slots) {
      int register = slot & (Machine.REGISTERS - 1);
      long address = cfa + (slot >> UnwindRule.REGISTER_BITS);
      // In an epilogue, the tables go on naming the slots of registers that are back in place.
      if (!frame.isPopped(address)) {
        frame.failed = false;
        frame.set(register, frame.word(address));
        lost |= frame.failed ? 1L << register : 0;
      }
    }
    for (; found != 0; found &= found - 1) {
      int register = Long.numberOfTrailingZeros(found);
      frame.set(register, recovered[register]);
    }
    frame.known &= ~lost;
    return (frame.known >>> rule.returnColumn & 1) != 0;
  }

  private boolean isPopped(Recovery recovery, long cfa) {
    if (recovery.kind() != Recovery.Kind.AT_EXPRESSION) {
      return false;
    }
    frame.failed = false;
    long address = expression.evaluate(requireNonNull(recovery.expression()), cfa);
    return !frame.failed && frame.isPopped(address);
  }

  private long recover(Recovery recovery, long cfa) {
    return switch (recovery.kind()) {
      case REGISTER -> frame.register(recovery.register()) + recovery.offset();
      case AT_CFA -> frame.word(cfa + recovery.offset());
      case CFA -> cfa + recovery.offset();
      case EXPRESSION -> expression.evaluate(requireNonNull(recovery.expression()), cfa);
      case AT_EXPRESSION ->
          frame.word(expression.evaluate(requireNonNull(recovery.expression()), cfa));
      case UNDEFINED -> frame.register(-1);
    };
  }
}
