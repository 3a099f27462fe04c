package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;

/**
 * Counts equal call chains, so that each is resolved to lines once and not once for each sample.
 */
final class ChainTable {
  /** Every chain's locations, one chain after another. */
  private final LongArrayList locations = new LongArrayList();

  private final IntArrayList ends = new IntArrayList();
  private final LongArrayList samples = new LongArrayList();
  private final DoubleArrayList periods = new DoubleArrayList();
  private final LongIntHashMap byHash = new LongIntHashMap();

  void add(long[] chain, int depth, long count, double period) {
    add(chain, 0, depth, count, period);
  }

  void addAll(ChainTable other) {
    for (int index = 0; index < other.size(); index++) {
      add(
          other.locations.buffer,
          other.start(index),
          other.end(index),
          other.samples(index),
          other.period(index));
    }
  }

  private void add(long[] chain, int from, int to, long count, double period) {
    long hash = (long) to - from;
    for (int i = from; i < to; i++) {
      hash = Long.rotateLeft(hash, 29) * 0x9e3779b97f4a7c15L + chain[i];
    }
    hash = BitMixer.mix64(hash);
    int index = byHash.getOrDefault(hash, -1);
    // A chain whose hash is taken gets a row of its own, which costs room but changes no count.
    if (index < 0 || !Arrays.equals(chain, from, to, locations.buffer, start(index), end(index))) {
      index = size();
      byHash.put(hash, index);
      locations.add(chain, from, to - from);
      ends.add(locations.size());
      samples.add(0);
      periods.add(0);
    }
    samples.buffer[index] += count;
    periods.buffer[index] += period;
  }

  int size() {
    return ends.size();
  }

  /** Roughly what the table takes, in units of one location. */
  int room() {
    return locations.size() + 8 * size();
  }

  int depth(int index) {
    return end(index) - start(index);
  }

  long location(int index, int frame) {
    return locations.buffer[start(index) + frame];
  }

  long samples(int index) {
    return samples.buffer[index];
  }

  double period(int index) {
    return periods.buffer[index];
  }

  void clear() {
    locations.elementsCount = 0;
    ends.elementsCount = 0;
    samples.elementsCount = 0;
    periods.elementsCount = 0;
    byHash.clear();
  }

  private int start(int index) {
    return index == 0 ? 0 : end(index - 1);
  }

  private int end(int index) {
    return ends.buffer[index];
  }
}
