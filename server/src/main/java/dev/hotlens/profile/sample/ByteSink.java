package dev.hotlens.profile.sample;

import dev.hotlens.io.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A growing array of bytes, for one thread. */
final class ByteSink {
  private static final int LONGEST_ULEB = 10;

  private byte[] bytes = new byte[256];
  private int size;

  int size() {
    return size;
  }

  void u8(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  /** Little-endian. */
  void u64(long value) {
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      u8((int) (value >>> shift));
    }
  }

  void uleb(long value) {
    reserve(LONGEST_ULEB);
    long rest = value;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }

  void bytes(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
  }

  byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** Writes the bytes and empties the sink. */
  void drainTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    size = 0;
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      grow((long) size + more);
    }
  }

  private void grow(long needed) {
    if (needed > Limits.MAX_PIECE_BYTES) {
      throw new TooLargeException(
          "its encoded size is past the limit of " + Limits.MAX_PIECE_BYTES + " bytes");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(2 * needed, Limits.MAX_PIECE_BYTES));
  }
}
