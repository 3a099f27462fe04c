package dev.hotlens.profile.sample;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A growing array of bytes, for one thread. */
final class ByteSink {
  private static final int LONGEST_ULEB = 10;

  private static final String ORIGIN = "a sample profile in memory";

  private byte[] bytes;
  private int size;

  ByteSink() {
    this(256);
  }

  ByteSink(long expectedBytes) {
    bytes = new byte[(int) Math.min(expectedBytes, Limits.MAX_PIECE_BYTES)];
  }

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

  void ulebs(long[] values, int count) {
    for (int i = 0; i < count; i++) {
      uleb(values[i]);
    }
  }

  void bytes(byte[] more) {
    bytes(more, 0, more.length);
  }

  void bytes(byte[] more, int from, int length) {
    reserve(length);
    System.arraycopy(more, from, bytes, size, length);
    size += length;
  }

  /** Over what has been written so far, which stays as it is unless the sink is drained. */
  Cursor cursor() {
    // A copy pays only where it frees much.
    byte[] kept = size < bytes.length / 4 * 3 ? Arrays.copyOf(bytes, size) : bytes;
    return new Cursor(ORIGIN, "", 0, kept, 0, size);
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
