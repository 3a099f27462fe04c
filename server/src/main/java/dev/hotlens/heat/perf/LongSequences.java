package dev.hotlens.heat.perf;

import java.util.Arrays;

/**
 * Numbers distinct sequences of longs from 0, in the order of their first coming. It is asked for
 * each sample, so it keeps to plain arrays and loops, which are quick before they are compiled.
 */
final class LongSequences {
  /** Keeps collisions out of the hands of whoever chose the values. No number depends on it. */
  private static final long SEED = System.nanoTime();

  private static final int FIRST_CAPACITY = 1 << 10;

  /** Every sequence's values, one sequence after another. */
  private long[] values = new long[FIRST_CAPACITY];

  /** Where each sequence starts among the values, and then where the next one will. */
  private int[] starts = new int[FIRST_CAPACITY + 1];

  /** An open hash table, at most half full, of each sequence's number plus 1. */
  private int[] slots = new int[2 * FIRST_CAPACITY];

  private int size;

  /** Adds a copy of the sequence if it is new. */
  int numberOf(long[] sequence, int from, int to) {
    int mask = slots.length - 1;
    for (int slot = hash(sequence, from, to) & mask; ; slot = (slot + 1) & mask) {
      int number = slots[slot] - 1;
      if (number < 0) {
        return add(slot, sequence, from, to);
      }
      if (matches(number, sequence, from, to)) {
        return number;
      }
    }
  }

  /** Adds all the sequences of another table, and returns the number here of each. */
  int[] numbersOf(LongSequences other) {
    int[] numbers = new int[other.size];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = numberOf(other.values, other.starts[i], other.starts[i + 1]);
    }
    return numbers;
  }

  int size() {
    return size;
  }

  int totalLength() {
    return starts[size];
  }

  int length(int number) {
    return starts[number + 1] - starts[number];
  }

  long get(int number, int index) {
    return values[starts[number] + index];
  }

  void clear() {
    size = 0;
    slots = new int[slots.length];
  }

  static int hash(long first, long second) {
    return (int) (mix(mix(mix(SEED, first), second), 0) >>> 32);
  }

  private static int hash(long[] sequence, int from, int to) {
    long hash = SEED;
    for (int i = from; i < to; i++) {
      hash = mix(hash, sequence[i]);
    }
    return (int) (mix(hash, 0) >>> 32);
  }

  private static long mix(long hash, long value) {
    return (hash ^ hash >>> 32 ^ value) * 0x9e3779b97f4a7c15L;
  }

  private boolean matches(int number, long[] sequence, int from, int to) {
    int start = starts[number];
    if (starts[number + 1] - start != to - from) {
      return false;
    }
    for (int i = from; i < to; i++) {
      if (values[start - from + i] != sequence[i]) {
        return false;
      }
    }
    return true;
  }

  private int add(int slot, long[] sequence, int from, int to) {
    int end = starts[size] + to - from;
    if (end > values.length) {
      values = Arrays.copyOf(values, end + end / 2);
    }
    System.arraycopy(sequence, from, values, starts[size], to - from);
    starts[++size] = end;
    slots[slot] = size;
    if (size == starts.length - 1) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    starts = Arrays.copyOf(starts, 2 * size + 1);
    slots = new int[4 * size];
    int mask = slots.length - 1;
    for (int number = 0; number < size; number++) {
      int slot = hash(values, starts[number], starts[number + 1]) & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = number + 1;
    }
  }
}
