package dev.hotlens.profile;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Computes a summary as LLVM does, down to its wrapping sums. */
public final class SummaryBuilder {
  /** Nearly all counts are small, and an array tallies those faster than a map. */
  private final long[] smallCounts = new long[1 << 12];

  private final LongLongHashMap largeCounts = new LongLongHashMap();
  private long totalCount;
  private long maxCount;
  private long maxFunctionCount;
  private long maxInternalCount;
  private long numCounts;
  private long numFunctions;

  /** Counts a function. Its head count or first counter does not enter the counts by this call. */
  public void addFunction(long entryCount) {
    numFunctions++;
    maxFunctionCount = Unsigned.max(maxFunctionCount, entryCount);
  }

  public void addCount(long count) {
    totalCount += count;
    maxCount = Unsigned.max(maxCount, count);
    numCounts++;
    if (Unsigned.less(count, smallCounts.length)) {
      smallCounts[(int) count]++;
    } else {
      largeCounts.addTo(count, 1);
    }
  }

  /** Adds an instrumentation counter other than a function's first. */
  public void addInternalCount(long count) {
    addCount(count);
    maxInternalCount = Unsigned.max(maxInternalCount, count);
  }

  public Summary build() {
    long[] ascending = distinctCounts();
    int next = ascending.length;
    long sum = 0;
    long seen = 0;
    long minCount = 0;
    List<Summary.Entry> entries = new ArrayList<>();
    for (int cutoff : Summary.CUTOFFS) {
      long goal =
          Long.divideUnsigned(totalCount, Summary.SCALE) * cutoff
              + Long.remainderUnsigned(totalCount, Summary.SCALE) * cutoff / Summary.SCALE;
      while (Unsigned.less(sum, goal) && next > 0) {
        minCount = ascending[--next];
        long occurrences = occurrences(minCount);
        sum += minCount * occurrences;
        seen += occurrences;
      }
      entries.add(new Summary.Entry(cutoff, minCount, seen));
    }
    return new Summary(
        totalCount, maxCount, maxFunctionCount, maxInternalCount, numCounts, numFunctions, entries);
  }

  private long occurrences(long count) {
    return Unsigned.less(count, smallCounts.length)
        ? smallCounts[(int) count]
        : largeCounts.get(count);
  }

  private long[] distinctCounts() {
    long[] counts =
        Arrays.copyOf(largeCounts.keys().toArray(), largeCounts.size() + smallCounts.length);
    int size = largeCounts.size();
    for (int count = 0; count < smallCounts.length; count++) {
      if (smallCounts[count] > 0) {
        counts[size++] = count;
      }
    }
    counts = Arrays.copyOf(counts, size);
    flipSigns(counts);
    Arrays.sort(counts);
    flipSigns(counts);
    return counts;
  }

  /** Makes signed order agree with unsigned order, and back. */
  private static void flipSigns(long[] counts) {
    for (int i = 0; i < counts.length; i++) {
      counts[i] ^= Long.MIN_VALUE;
    }
  }
}
