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

  Buckets(List<InstrRecord> list) {
    InstrRecord[] unsorted = list.toArray(InstrRecord[]::new);
    int size = Integer.highestOneBit(Math.max(1, unsorted.length + unsorted.length / 3)) * 2;
    records = new InstrRecord[unsorted.length];
    starts = new int[size + 1];
    for (InstrRecord record : unsorted) {
      starts[bucketOf(record)]++;
    }
    for (int bucket = 1; bucket <= size; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    for (InstrRecord record : unsorted) {
      records[--starts[bucketOf(record)]] = record;
    }
    for (int at = 0; at < records.length; at = nextBucket(at)) {
      if (nextBucket(at) > at + 1) {
        Arrays.sort(records, at, nextBucket(at), WITHIN_BUCKET);
      }
    }
  }

  /** A power of two. */
  int size() {
    return starts.length - 1;
  }

  int recordCount() {
    return records.length;
  }

  InstrRecord record(int index) {
    return records[index];
  }

  int bucketOf(InstrRecord record) {
    return (int) record.guid() & (size() - 1);
  }

  /** The index of the first later record that is in another bucket. */
  int nextBucket(int index) {
    return starts[bucketOf(records[index]) + 1];
  }

  /** The index of the first later record that has another name. */
  int nextName(int index) {
    int next = index + 1;
    while (next < records.length && records[next].guid() == records[index].guid()) {
      next++;
    }
    return next;
  }

  int namesBetween(int from, int to) {
    int names = 0;
    for (int at = from; at < to; at = nextName(at)) {
      names++;
    }
    return names;
  }
}
