package dev.hotlens.profile.instr;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Records in the order of an indexed file's hash table: by bucket, then name, then hash. */
final class Buckets {
  private static final Comparator<InstrRecord> WITHIN_BUCKET =
      (a, b) ->
          a.guid() != b.guid()
              ? Long.compareUnsigned(a.guid(), b.guid())
              : Long.compareUnsigned(a.hash(), b.hash());

  private final InstrRecord[] records;

  /** One longer than there are buckets. */
  private final int[] starts;

  Buckets(List<InstrRecord> unsorted) {
    int size = Integer.highestOneBit(Math.max(1, unsorted.size() + unsorted.size() / 3)) * 2;
    records = new InstrRecord[unsorted.size()];
    starts = new int[size + 1];
    for (InstrRecord record : unsorted) {
      starts[(int) record.guid() & (size - 1)]++;
    }
    for (int bucket = 1; bucket <= size; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    for (InstrRecord record : unsorted) {
      records[--starts[(int) record.guid() & (size - 1)]] = record;
    }
    for (int bucket = 0; bucket < size; bucket++) {
      if (starts[bucket + 1] - starts[bucket] > 1) {
        Arrays.sort(records, starts[bucket], starts[bucket + 1], WITHIN_BUCKET);
      }
    }
  }

  /** A power of two. */
  int size() {
    return starts.length - 1;
  }

  /** The index of a bucket's first record, and so the end of the bucket before it. */
  int start(int bucket) {
    return starts[bucket];
  }

  InstrRecord record(int index) {
    return records[index];
  }

  /** The index of the first later record that has another name. */
  int nextName(int index) {
    int next = index + 1;
    while (next < records.length && records[next].guid() == records[index].guid()) {
      next++;
    }
    return next;
  }

  int names() {
    return namesBetween(0, records.length);
  }

  int names(int bucket) {
    return namesBetween(starts[bucket], starts[bucket + 1]);
  }

  private int namesBetween(int from, int to) {
    int names = 0;
    for (int at = from; at < to; at = nextName(at)) {
      names++;
    }
    return names;
  }
}
