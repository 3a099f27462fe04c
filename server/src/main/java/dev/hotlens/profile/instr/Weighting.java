package dev.hotlens.profile.instr;

import dev.hotlens.io.Unsigned;

/** Adds one input's counts, times its weight, and remembers whether any sum overflowed. */
final class Weighting {
  /** The two counts above it are {@link Marker}s. */
  static final long MAX_COUNT = Unsigned.MAX - 2;

  private final long weight;
  private boolean overflowed;

  Weighting(long weight) {
    this.weight = weight;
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

  /** Nearly all of a merge's time is spent here, so what cannot overflow takes a short cut. */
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
