package dev.hotlens.profile.instr;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Some bytes of a file, read as little-endian words at any index. Without Java's optimising
 * compiler, a ByteBuffer's reads take several times as long.
 */
final class Words {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes = {};
  private int size;

  static void put(byte[] target, int index, long word) {
    WORD.set(target, index, word);
  }

  /** Keeps the array, of which the first {@code length} bytes count. */
  void load(byte[] content, int length) {
    bytes = content;
    size = length;
  }

  /** In bytes. */
  int size() {
    return size;
  }

  long at(int index) {
    return (long) WORD.get(bytes, index);
  }

  int u16(int index) {
    return (bytes[index] & 0xff) | ((bytes[index + 1] & 0xff) << 8);
  }

  byte[] bytes(int from, int to) {
    return Arrays.copyOfRange(bytes, from, to);
  }

  /**
   * Adds the words from an index on, times a weight, and lets the sums wrap. Returns the bits that
   * any of the words has, or all bits if a sum had its highest one.
   */
  long addTo(long[] sums, int index, long weight) {
    byte[] all = bytes;
    long wordBits = 0;
    long sumBits = 0;
    for (int i = 0; i < sums.length; i++) {
      long word = (long) WORD.get(all, index + i * Long.BYTES);
      long sum = sums[i];
      wordBits |= word;
      sumBits |= sum;
      sums[i] = sum + word * weight;
    }
    return wordBits | sumBits >> 63;
  }
}
