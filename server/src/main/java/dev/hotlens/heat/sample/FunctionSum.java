package dev.hotlens.heat.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

  /** The out-of-line functions that hold those, perhaps with repeats. */
  final List<FunctionName> hosts = new ArrayList<>(1);

  private int size;
  private int[] spots = new int[4];
  private long[] counts = new long[4];
  private boolean[] approximate = new boolean[4];

  /** Where the next spot most likely is, as instances are alike and come in order. */
  private int next;

  void addHost(FunctionName host) {
    if (hosts.isEmpty() || !hosts.get(hosts.size() - 1).equals(host)) {
      hosts.add(host);
    }
  }

  @Override
  public void accept(int spot, long count, boolean isApproximate) {
    int index = next < size && spots[next] == spot ? next : indexOf(spot);
    counts[index] = Unsigned.saturatingAdd(counts[index], count);
    approximate[index] |= isApproximate;
    next = index + 1;
  }

  /** Adds the spot if it is new. */
  private int indexOf(int spot) {
    int found = Arrays.binarySearch(spots, 0, size, spot);
    if (found >= 0) {
      return found;
    }
    if (size == spots.length) {
      spots = Arrays.copyOf(spots, 4 * size);
      counts = Arrays.copyOf(counts, 4 * size);
      approximate = Arrays.copyOf(approximate, 4 * size);
    }
    int index = -found - 1;
    if (index < size) {
      System.arraycopy(spots, index, spots, index + 1, size - index);
      System.arraycopy(counts, index, counts, index + 1, size - index);
      System.arraycopy(approximate, index, approximate, index + 1, size - index);
    }
    size++;
    spots[index] = spot;
    counts[index] = 0;
    approximate[index] = false;
    return index;
  }

  void forEachSpot(LineRule.Sink sink) {
    for (int i = 0; i < size; i++) {
      sink.accept(spots[i], counts[i], approximate[i]);
    }
  }

  /** The count of its hottest spot. */
  long peak() {
    long peak = 0;
    for (int i = 0; i < size; i++) {
      peak = Unsigned.max(peak, counts[i]);
    }
    return peak;
  }
}
