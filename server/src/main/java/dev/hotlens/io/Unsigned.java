package dev.hotlens.io;

/** Arithmetic on counts, which are unsigned 64-bit numbers held in a {@code long}. */
public final class Unsigned {
  public static final long MAX = -1L;

  private Unsigned() {}

  public static boolean less(long a, long b) {
    return a + Long.MIN_VALUE < b + Long.MIN_VALUE;
  }

  public static long max(long a, long b) {
    return less(a, b) ? b : a;
  }

  public static long min(long a, long b) {
    return less(a, b) ? a : b;
  }

  public static long saturatingAdd(long a, long b) {
    long sum = a + b;
    return less(sum, a) ? MAX : sum;
  }

  public static long saturatingMultiply(long a, long b) {
    if ((a | b) >>> Integer.SIZE == 0) {
      return a * b;
    }
    long high = Math.multiplyHigh(a, b) + (a >> 63 & b) + (b >> 63 & a);
    return high == 0 ? a * b : MAX;
  }

  public static double toDouble(long count) {
    return count >= 0 ? (double) count : (double) (count >>> 1 | (count & 1)) * 2;
  }

  /** A fraction of 1; 0 of nothing is 0. */
  public static double share(long part, long whole) {
    return whole == 0 ? 0 : toDouble(part) / toDouble(whole);
  }
}
