package dev.hotlens.profile.instr;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * What all raw files of one program have in common, up to their value data: every bit but those of
 * counters and of the addresses that the loader chooses.
 */
final class RawImage {
  /** A file with a counter of more bits than this does not fit. */
  static final int COUNTER_BITS = 46;

  private final long[] common;
  private final long[] commonBits;

  /** {@code words} are those of one such file. */
  RawImage(RawHeader header, long[] words) {
    byte[] mask = new byte[(int) header.valuesAt()];
    Arrays.fill(mask, (byte) -1);
    free(mask, header.namesDeltaAt, Long.BYTES);
    if (header.hasBitmaps()) {
      free(mask, header.namesDeltaAt - Long.BYTES, Long.BYTES);
    }
    for (long at = 0; at < header.records; at += header.recordBytes()) {
      // The function's address, and that of its values.
      free(mask, header.recordsAt() + at + header.addressInRecord(), 2L * header.pointerBytes);
    }
    free(mask, header.vtablesAt(), header.vtables);
    commonBits = new long[mask.length / Long.BYTES];
    ByteBuffer.wrap(mask).order(header.order).asLongBuffer().get(commonBits);
    common = Arrays.copyOf(words, commonBits.length);
    int from = (int) (header.countersAt() / Long.BYTES);
    int to = from + (int) (header.counters / Long.BYTES);
    Arrays.fill(common, from, to, 0);
    Arrays.fill(commonBits, from, to, -1L << COUNTER_BITS);
  }

  private static void free(byte[] mask, long at, long length) {
    Arrays.fill(mask, (int) at, (int) (at + length), (byte) 0);
  }

  /** Whether the first {@code count} words of a file are as they must be. */
  boolean fits(long[] words, int count) {
    long differing = 0;
    for (int i = 0; i < count; i++) {
      differing |= (words[i] ^ common[i]) & commonBits[i];
    }
    return differing == 0;
  }
}
