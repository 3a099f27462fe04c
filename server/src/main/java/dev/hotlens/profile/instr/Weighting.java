package dev.hotlens.profile.instr;

import dev.hotlens.io.Unsigned;

/** Adds one input's counts, times its weight, and remembers whether any sum overflowed. */
final class Weighting {
  /** The two counts above it are {@link Marker}s. */
  static final long MAX_COUNT = Unsigned.MAX - 2;

  private final long weight;

  /** A count with none of these, times the weight, is below 2^62. */
  private final long largeBits;

  private boolean overflowed;

  Weighting(long weight) {
    this.weight = weight;
    largeBits = -1L << Math.max(0, Long.numberOfLeadingZeros(weight) - 2);
  }

  long weight() {
    return weight;
  }

  long add(long sum, long count) {
    long result = Unsigned.saturatingAdd(sum, Unsigned.saturatingMultiply(count, weight));
    if (Unsigned.less(MAX_COUNT, result)) {
      overflowed = true;
      return MAX_COUNT;
    }
    return result;
  }

  /**
   * Adds the words at an index. If that comes near an overflow, or meets a marker, it takes them
   * off again and returns false.
   */
  boolean addIfSmall(long[] sums, Words counts, int at) {
    if ((counts.addTo(sums, at, weight) & largeBits) == 0) {
      return true;
    }
    var unused = counts.addTo(sums, at, -weight);
    return false;
  }

  /** What cannot overflow takes a short cut. */
  void add(long[] sums, long[] counts, int from) {
    for (int i = 0; i < sums.length; i++) {
      long count = counts[from + i];
      boolean small = ((count | weight) >>> 31 | sums[i] >>> 63) == 0;
      sums[i] = small ? sums[i] + count * weight : add(sums[i], count);
    }
  }

  /** Whether there was an overflow since the last call. */
  boolean takeOverflow() {
    boolean was = overflowed;
    overflowed = false;
    return was;
  }
}
