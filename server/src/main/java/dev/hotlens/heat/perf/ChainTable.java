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
  private final LongArrayList hashes = new LongArrayList();
  private final LongIntHashMap byHash = new LongIntHashMap();

  void add(long[] chain, int depth, long count, double period) {
    long hash = depth;
    for (int i = 0; i < depth; i++) {
      hash = Long.rotateLeft(hash, 29) * 0x9e3779b97f4a7c15L + chain[i];
    }
    int row = rowOf(chain, 0, depth, BitMixer.mix64(hash));
    samples.buffer[row] += count;
    periods.buffer[row] += period;
  }

  void addAll(ChainTable other) {
    for (int index = 0; index < other.size(); index++) {
      int row =
          rowOf(
              other.locations.buffer,
              other.start(index),
              other.end(index),
              other.hashes.get(index));
      samples.buffer[row] += other.samples(index);
      periods.buffer[row] += other.period(index);
    }
  }

  /** Adds a row without samples if the chain is new. */
  private int rowOf(long[] chain, int from, int to, long hash) {
    int index = byHash.getOrDefault(hash, -1);
    // A chain whose hash is taken gets a row of its own, which costs room but changes no count.
    if (index < 0 || !Arrays.equals(chain, from, to, locations.buffer, start(index), end(index))) {
      index = size();
      byHash.put(hash, index);
      locations.add(chain, from, to - from);
      ends.add(locations.size());
      hashes.add(hash);
      samples.add(0);
      periods.add(0);
    }
    return index;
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
    hashes.elementsCount = 0;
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
