package dev.hotlens.profile.instr;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Some bytes of a file, read as little-endian words at any index. Until Java's optimising compiler
 * has got to them, a ByteBuffer's reads take several times as long.
 */
final class Words {
  private byte[] bytes = {};
  private long[] words = {};
  private int size;

  /** Keeps the array, of which the first {@code length} bytes count. */
  void load(byte[] content, int length) {
    int whole = length / Long.BYTES;
    // One for the bytes that are left over, and one that a read of the last word touches.
    if (words.length < whole + 2) {
      words = new long[whole + 2];
    }
    ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words, 0, whole);
    words[whole] = 0;
    for (int at = whole * Long.BYTES; at < length; at++) {
      words[whole] |= (content[at] & 0xffL) << at * Byte.SIZE;
    }
    bytes = content;
    size = length;
  }

  void clear() {
    size = 0;
  }

  /** In bytes. */
  int size() {
    return size;
  }

  long at(int index) {
    return join(words[index >> 3], words[(index >> 3) + 1], index << 3);
  }

  byte[] bytes(int from, int to) {
    return Arrays.copyOfRange(bytes, from, to);
  }

  /**
   * Adds the words from an index on, times a weight, and lets the sums wrap. Returns the bits that
   * any of the words has, or all bits if a sum had its highest one.
   */
  long addTo(long[] sums, int index, long weight) {
    long[] all = words;
    int first = index >> 3;
    int shift = index << 3;
    long low = all[first];
    long wordBits = 0;
    long sumBits = 0;
    for (int i = 0; i < sums.length; i++) {
      long high = all[first + i + 1];
      long word = join(low, high, shift);
      low = high;
      wordBits |= word;
      sumBits |= sums[i];
      sums[i] += word * weight;
    }
    return wordBits | sumBits >> 63;
  }

  /** Shifts count modulo 64, so {@code high} moves in two steps: all the way out if need be. */
  private static long join(long low, long high, int shift) {
    return low >>> shift | high << 1 << ~shift;
  }
}
