package dev.hotlens.heat.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All the instances of one name, added up. Its counts are by {@linkplain LineRule#lineOfSpot spot},
 * so they hold wherever the function is declared. Only read once built.
 */
final class FunctionSum implements LineRule.Sink {
  /** Some instance fits the binaries. */
  boolean counted;

  boolean mismatched;
  long maxCount;

  /** The body counts of the instances that fit. */
  long weight;

  /** The out-of-line functions that hold those. Null in the sums of a whole program. */
  @Nullable Set<FunctionName> hosts;

  /** Ascending pairs: a spot times two, plus one if it is approximate; and its count. */
  private long[] cells;

  private int size;

  /** Where the next spot most likely is, as instances are alike and come in order. */
  private int next;

  FunctionSum(int expectedSpots) {
    cells = new long[2 * Math.max(1, expectedSpots)];
  }

  @Override
  public void accept(int spot, long count, boolean isApproximate) {
    int index = next < size && spot(next) == spot ? next : indexOf(spot);
    cells[2 * index] |= isApproximate ? 1 : 0;
    cells[2 * index + 1] = Unsigned.saturatingAdd(cells[2 * index + 1], count);
    next = index + 1;
  }

  private int spot(int index) {
    return (int) (cells[2 * index] >> 1);
  }

  /** Adds the spot if it is new. */
  private int indexOf(int spot) {
    int low = 0;
    for (int high = size; low < high; ) {
      int middle = (low + high) >>> 1;
      if (spot(middle) < spot) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low == size || spot(low) != spot) {
      insert(low, spot);
    }
    return low;
  }

  private void insert(int index, int spot) {
    if (2 * size == cells.length) {
      cells = Arrays.copyOf(cells, 4 * size);
    }
    if (index < size) {
      System.arraycopy(cells, 2 * index, cells, 2 * index + 2, 2 * (size - index));
    }
    cells[2 * index] = (long) spot << 1;
    cells[2 * index + 1] = 0;
    size++;
  }

  void forEachSpot(LineRule.Sink sink) {
    for (int i = 0; i < size; i++) {
      sink.accept(spot(i), cells[2 * i + 1], (cells[2 * i] & 1) != 0);
    }
  }

  /** The count of its hottest spot. */
  long peak() {
    long peak = 0;
    for (int i = 0; i < size; i++) {
      peak = Unsigned.max(peak, cells[2 * i + 1]);
    }
    return peak;
  }
}
