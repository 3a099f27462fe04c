package dev.hotlens.binary.unwind;

import java.nio.ByteBuffer;

/**
 * The registers of the frame being unwound, and the copy of the stack. Reading what is not there
 * gives 0 and sets {@link #failed}, since that is too common for an exception.
 */
final class FrameState {
  final long[] registers = new long[Machine.REGISTERS];

  /** One bit for each register whose value is known. */
  long known;

  boolean failed;

  /** The end of the furthest word that was wanted past the copy, from the copy's start; or 0. */
  long wantedBytes;

  private ByteBuffer copy = ByteBuffer.allocate(0);
  private int copyIndex;
  private int copyBytes;
  private long copyAddress;

  /** The buffer must be little-endian. */
  void setStack(ByteBuffer buffer, int index, int length, long address) {
    copy = buffer;
    copyIndex = index;
    copyBytes = length;
    copyAddress = address;
    wantedBytes = 0;
  }

  void set(int register, long value) {
    registers[register] = value;
    known |= 1L << register;
  }

  long register(long number) {
    boolean isKnown = number >= 0 && number < Machine.REGISTERS && (known >>> number & 1) != 0;
    failed |= !isKnown;
    return isKnown ? registers[(int) number] : 0;
  }

  long word(long address) {
    long offset = address - copyAddress;
    if (offset >= 0 && offset <= copyBytes - 8) {
      return copy.getLong(copyIndex + (int) offset);
    }
    failed = true;
    wantedBytes = Math.max(wantedBytes, offset + 8);
    return 0;
  }

  /** Whether the address lies below the sampled stack pointer, where only dead values are. */
  boolean isPopped(long address) {
    return address - copyAddress < 0;
  }
}
