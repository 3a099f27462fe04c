package dev.hotlens.heat;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.Unsigned;
import java.util.Arrays;

/** The lines of one file that have data, ascending and 1-based. Immutable. */
public final class LineCounts {
  /** What qualifies a line's count. */
  public enum Mark {
    /** Less accurate than the profile as a whole. */
    APPROXIMATE(1),
    /** In a macro's definition, so its uses count it again: kept out of rankings and shares. */
    MACRO(2),
    /** Wrapped below zero because threads raced: has no heat and is kept out of rankings. */
    UNDERFLOWED(4),
    /** From a record that several functions of one name share. */
    SHARED(8),
    /** In code that the linker folded with another function's, so the count may be that one's. */
    FOLDED(16);

    private final int bit;

    Mark(int bit) {
      this.bit = bit;
    }
  }

  public static final LineCounts EMPTY = new Builder().build();

  private final int[] lines;
  private final long[] counts;
  private final long[] totals;
  private final byte[] marks;
  private final long[] weights;
  private final long[] totalWeights;

  private LineCounts(int[] lines, boolean weighed) {
    this.lines = lines;
    this.counts = new long[lines.length];
    this.totals = new long[lines.length];
    this.marks = new byte[lines.length];
    this.weights = weighed ? new long[lines.length] : counts;
    this.totalWeights = weighed ? new long[lines.length] : totals;
  }

  public int size() {
    return lines.length;
  }

  /** Negative if the line has no data. */
  public int indexOf(int line) {
    return Arrays.binarySearch(lines, line);
  }

  /** The index of the first line at or after {@code line}; {@link #size} if there is none. */
  public int firstIndexFrom(int line) {
    int index = indexOf(line);
    return index < 0 ? -index - 1 : index;
  }

  public int line(int index) {
    return lines[index];
  }

  public long count(int index) {
    return counts[index];
  }

  /** 0 in a profile without totals. */
  public long total(int index) {
    return totals[index];
  }

  /** The count as it goes into shares: see {@link Builder#weigh}. */
  public long weight(int index) {
    return weights[index];
  }

  public long totalWeight(int index) {
    return totalWeights[index];
  }

  public boolean has(int index, Mark mark) {
    return (marks[index] & mark.bit) != 0;
  }

  /** Whether the line belongs in "hottest" lists and shares. */
  public boolean isRanked(int index) {
    return !has(index, Mark.MACRO) && !has(index, Mark.UNDERFLOWED);
  }

  /** Sums counts by line, in any order. */
  public static final class Builder {
    private final IntIntHashMap slots = new IntIntHashMap();
    private final LongArrayList counts = new LongArrayList();
    private final LongArrayList totals = new LongArrayList();
    private final ByteArrayList marks = new ByteArrayList();
    private final IntLongHashMap weights = new IntLongHashMap();
    private final IntLongHashMap totalWeights = new IntLongHashMap();

    public void add(int line, long count) {
      add(line, count, 0);
    }

    public void add(int line, long count, long total) {
      int slot = slot(line);
      counts.set(slot, Unsigned.saturatingAdd(counts.get(slot), count));
      totals.set(slot, Unsigned.saturatingAdd(totals.get(slot), total));
    }

    /**
     * For samples of unequal periods, on every line: its count and total in samples of the mean
     * period. Without this, a line weighs what it counts.
     */
    public void weigh(int line, long weight, long totalWeight) {
      weights.put(line, weight);
      totalWeights.put(line, totalWeight);
    }

    /** Also gives the line a count of 0 if it had none. */
    public void mark(int line, Mark mark) {
      int slot = slot(line);
      marks.set(slot, (byte) (marks.get(slot) | mark.bit));
    }

    public LineCounts build() {
      int[] lines = slots.keys().toArray();
      Arrays.sort(lines);
      LineCounts built = new LineCounts(lines, !weights.isEmpty());
      for (int i = 0; i < lines.length; i++) {
        int slot = slots.get(lines[i]);
        built.weights[i] = weights.get(lines[i]);
        built.totalWeights[i] = totalWeights.get(lines[i]);
        built.counts[i] = counts.get(slot);
        built.totals[i] = totals.get(slot);
        built.marks[i] = marks.get(slot);
      }
      return built;
    }

    private int slot(int line) {
      int slot = slots.getOrDefault(line, counts.size());
      if (slot == counts.size()) {
        slots.put(line, slot);
        counts.add(0);
        totals.add(0);
        marks.add((byte) 0);
      }
      return slot;
    }
  }
}
