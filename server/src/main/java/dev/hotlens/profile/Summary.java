package dev.hotlens.profile;

import java.util.List;

/**
 * LLVM's profile summary, the same for every kind of profile. All counts are unsigned.
 *
 * @param maxFunctionCount the largest head count (samples) or first counter (instrumentation)
 * @param maxInternalCount the largest counter but the first; 0 for samples
 * @param entries by ascending cutoff
 */
public record Summary(
    long totalCount,
    long maxCount,
    long maxFunctionCount,
    long maxInternalCount,
    long numCounts,
    long numFunctions,
    List<Entry> entries) {

  /** Cutoffs are in millionths of the total count. */
  public static final int SCALE = 1_000_000;

  public static final int DEFAULT_HOT_CUTOFF = 990_000;
  public static final int DEFAULT_COLD_CUTOFF = 999_999;
  public static final List<Integer> CUTOFFS =
      List.of(
          10_000, 100_000, 200_000, 300_000, 400_000, 500_000, 600_000, 700_000, 800_000, 900_000,
          950_000, 990_000, 999_000, 999_900, 999_990, 999_999);

  /** The {@code numCounts} counts of at least {@code minCount} add up to the cutoff's share. */
  public record Entry(int cutoff, long minCount, long numCounts) {}

  public Summary {
    entries = List.copyOf(entries);
  }

  /**
   * As the compiler does, takes the first entry at or above the cutoff; past them all, the last.
   */
  public long threshold(int cutoff) {
    long minCount = 0;
    for (Entry entry : entries) {
      minCount = entry.minCount();
      if (entry.cutoff() >= cutoff) {
        break;
      }
    }
    return minCount;
  }

  public long hotThreshold() {
    return threshold(DEFAULT_HOT_CUTOFF);
  }

  public long coldThreshold() {
    return threshold(DEFAULT_COLD_CUTOFF);
  }
}
