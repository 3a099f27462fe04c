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
  private final int firstCounter;
  private final int afterCounters;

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
    firstCounter = (int) (header.countersAt() / Long.BYTES);
    afterCounters = firstCounter + (int) (header.counters / Long.BYTES);
  }

  private static void free(byte[] mask, long at, long length) {
    Arrays.fill(mask, (int) at, (int) (at + length), (byte) 0);
  }

  /** Whether the first {@code count} words of a file are as they must be. */
  boolean fits(long[] words, int count) {
    return areCommon(words, 0, Math.min(count, firstCounter))
        && areSmall(words, firstCounter, Math.min(count, afterCounters))
        && areCommon(words, afterCounters, count);
  }

  private boolean areCommon(long[] words, int from, int to) {
    long[] expected = common;
    long[] bits = commonBits;
    long differing = 0;
    for (int i = from; i < to; i++) {
      differing |= (words[i] ^ expected[i]) & bits[i];
    }
    return differing == 0;
  }

  private static boolean areSmall(long[] counters, int from, int to) {
    long bits = 0;
    for (int i = from; i < to; i++) {
      bits |= counters[i];
    }
    return bits >>> COUNTER_BITS == 0;
  }
}
