package dev.hotlens.heat.perf;

import java.util.Arrays;

/**
 * Counts equal call chains, so that each is resolved to lines once and not once for each sample.
 * Most chains differ only in their sampled location, so the lists of callers are kept apart.
 */
final class ChainTable {
  private final LongSequences callers = new LongSequences();

  /** For each chain: its sampled location, and the number of its list of callers. */
  private final LongSequences chains = new LongSequences();

  private final long[] pair = new long[2];
  private long[] samples = new long[1];
  private double[] periods = new double[1];

  void add(long[] chain, int depth, long count, double period) {
    add(chain[0], callers.numberOf(chain, 1, depth), count, period);
  }

  void addAll(ChainTable other) {
    int[] callersHere = new int[other.callers.size()];
    for (int list = 0; list < callersHere.length; list++) {
      callersHere[list] = callers.numberOf(other.callers, list);
    }
    for (int index = 0; index < other.size(); index++) {
      add(
          other.leaf(index),
          callersHere[other.callersOf(index)],
          other.samples[index],
          other.periods[index]);
    }
  }

  private void add(long leaf, int callerList, long count, double period) {
    pair[0] = leaf;
    pair[1] = callerList;
    int index = chains.numberOf(pair, 0, 2);
    if (index == samples.length) {
      samples = Arrays.copyOf(samples, 2 * index);
      periods = Arrays.copyOf(periods, 2 * index);
    }
    samples[index] += count;
    periods[index] += period;
  }

  int size() {
    return chains.size();
  }

  /** Roughly what the table takes, in units of one location. */
  int room() {
    return callers.totalLength() + 2 * callers.size() + 8 * size();
  }

  int callerLists() {
    return callers.size();
  }

  long leaf(int index) {
    return chains.get(index, 0);
  }

  /** The number of a chain's list of callers. Lists are numbered in the order of their chains. */
  int callersOf(int index) {
    return (int) chains.get(index, 1);
  }

  int depth(int index) {
    return 1 + callers.length(callersOf(index));
  }

  long location(int index, int frame) {
    return frame == 0 ? leaf(index) : callers.get(callersOf(index), frame - 1);
  }

  long samples(int index) {
    return samples[index];
  }

  long allSamples() {
    long sum = 0;
    for (int index = 0; index < size(); index++) {
      sum += samples[index];
    }
    return sum;
  }

  double period(int index) {
    return periods[index];
  }

  void clear() {
    Arrays.fill(samples, 0, size(), 0);
    Arrays.fill(periods, 0, size(), 0);
    callers.clear();
    chains.clear();
  }
}
