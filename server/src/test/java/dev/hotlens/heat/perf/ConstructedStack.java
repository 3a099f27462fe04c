package dev.hotlens.heat.perf;

import dev.hotlens.heat.perf.BuiltLibrary.Row;
import dev.hotlens.profile.perf.RecordingBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Lays out a stack as the calls of a program would, from the outermost frame inwards. */
final class ConstructedStack {
  private static final long TOP = 0x7ffc_0001_0000L;
  private static final int ROOM = 1 << 16;
  private static final long SIGNATURE = 0x5aL << 48;

  /** What a frame with a frame pointer has taken of the stack, besides what its row tells. */
  private static final int LOCALS = 96;

  private final ByteBuffer memory = ByteBuffer.allocate(ROOM).order(ByteOrder.LITTLE_ENDIAN);
  private final boolean arm;
  private long sp = TOP;
  private long fp;
  private long link;

  /** The outermost frame's return address is 0, which ends a stack. */
  private long pc;

  ConstructedStack(boolean arm) {
    this.arm = arm;
  }

  /** Calls a function, which then runs up to an address at which this row holds. */
  ConstructedStack call(Row row, long address) {
    long cfa = sp;
    link = row.signed() && pc != 0 ? pc | SIGNATURE : pc;
    row.slots()
        .forEach(
            (register, offset) ->
                put(
                    cfa + offset,
                    switch (register) {
                      case "RIP", "W30" -> link;
                      case "RBP", "W29" -> fp;
                      default -> 0xbad;
                    }));
    boolean onFramePointer = !row.cfaRegister().endsWith("SP");
    sp = cfa - row.cfaOffset() - (onFramePointer ? LOCALS : 0);
    // A register that is saved, and not yet popped, is free for other use.
    if (onFramePointer) {
      fp = cfa - row.cfaOffset();
    } else if (cfa + row.slots().getOrDefault(arm ? "W29" : "RBP", -ROOM) >= sp) {
      fp = 0xbad;
    }
    link = row.slots().containsKey("W30") ? 0xbad : link;
    pc = address;
    return this;
  }

  /** Calls code that has not touched the stack, such as a stub, and has it push some words. */
  ConstructedStack callFrameless(long address, int pushes) {
    link = pc;
    if (!arm) {
      put(sp -= 8, pc);
    }
    sp -= 8L * pushes;
    pc = address;
    return this;
  }

  /**
   * Saves the registers as the kernel does for a signal handler, which will return to the address.
   */
  ConstructedStack signal(long trampoline) {
    long frame = sp - 4096;
    // The places are those of struct rt_sigframe, and its sigcontext, on each processor.
    if (arm) {
      long registers = frame + 128 + 176 + 8;
      put(registers + 8 * 29, fp)
          .put(registers + 8 * 30, link)
          .put(registers + 8 * 31, sp)
          .put(registers + 8 * 32, pc);
    } else {
      long registers = frame + 40;
      put(registers + 8 * 10, fp).put(registers + 8 * 15, sp).put(registers + 8 * 16, pc);
    }
    sp = frame;
    pc = trampoline;
    return this;
  }

  int bytes() {
    return (int) (TOP - sp);
  }

  void addSamples(RecordingBuilder recording, int times) {
    long[] registers = new long[arm ? 33 : 20];
    if (arm) {
      System.arraycopy(new long[] {fp, link, sp, pc}, 0, registers, 29, 4);
    } else {
      System.arraycopy(new long[] {fp, sp, pc}, 0, registers, 6, 3);
    }
    recording
        .sample(0, pc, 1)
        .registers(registers)
        .stack(Arrays.copyOfRange(memory.array(), ROOM - bytes(), ROOM))
        .add(times);
  }

  private ConstructedStack put(long address, long value) {
    memory.putLong((int) (address - TOP) + ROOM, value);
    return this;
  }
}
