package dev.hotlens.profile.perf;

import dev.hotlens.io.Unsigned;
import java.nio.ByteBuffer;

/**
 * The registers and the stack that the program had when a sample was taken. The next sample
 * overwrites it.
 */
public final class UserState {
  private static final long REGISTERS_OF_64_BIT_CODE = 2;

  private ByteBuffer buffer = ByteBuffer.allocate(0);
  private long mask;
  private boolean is64Bit;
  private int registersIndex;
  private int stackIndex;
  private int stackBytes;
  private int stackRoom;

  /** A bit for each register that the sample has, by perf's number; none for a kernel thread. */
  public long registerMask() {
    return mask;
  }

  public boolean is64Bit() {
    return is64Bit;
  }

  /** The value of a register in the mask. */
  public long register(int number) {
    return buffer.getLong(registersIndex + 8 * Long.bitCount(mask & ((1L << number) - 1)));
  }

  /** Holds the copy of the stack, from {@link #stackIndex} on. It is only to be read. */
  public ByteBuffer buffer() {
    return buffer;
  }

  public int stackIndex() {
    return stackIndex;
  }

  public int stackBytes() {
    return stackBytes;
  }

  /** Whether the copy took all its room. If not, the kernel met a page that it could not read. */
  public boolean isStackFull() {
    return stackBytes == stackRoom;
  }

  void clear() {
    mask = 0;
    stackBytes = 0;
    stackRoom = 0;
  }

  void read(RecordStream in, EventAttributes event, int start) {
    buffer = in.buffer();
    long kind = in.u64(start);
    is64Bit = kind == REGISTERS_OF_64_BIT_CODE;
    mask = kind == 0 ? 0 : event.userRegisters;
    int registerBytes = 8 * Long.bitCount(mask);
    registersIndex = in.indexOf(start + 8, registerBytes);
    int at = start + 8 + registerBytes;
    if (is64Bit && event.has(EventAttributes.STACK_USER)) {
      stackRoom = in.count(in.u64(at), at + 8, 1);
      stackIndex = in.indexOf(at + 8, stackRoom);
      long used = stackRoom == 0 ? 0 : in.u64(at + 8 + stackRoom);
      stackBytes = (int) Unsigned.min(used, stackRoom);
    }
  }
}
