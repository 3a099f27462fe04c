package dev.hotlens.profile.instr;

import static dev.hotlens.profile.instr.FrontEndHashes.narrowed;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Undoes what a merge for an older compiler does to clang 22's front-end records: it writes the
 * same counts under several hashes. The next merge joins those hashes, and would count each copy.
 */
final class HashCopies {
  private HashCopies() {}

  /**
   * Takes the records of one name, and returns them with each count once; null if there are no
   * copies.
   */
  static @Nullable List<InstrRecord> countedOnce(List<InstrRecord> named) {
    Map<Long, InstrRecord> byHash = new HashMap<>();
    named.forEach(record -> byHash.put(record.hash(), record));
    var copies = new LongIntHashMap();
    for (InstrRecord record : named) {
      if (isCopy(record, byHash)) {
        copies.addTo(narrowed(record.hash()), 1);
      }
    }
    if (copies.isEmpty()) {
      return null;
    }
    // Many copies were guesses. A lone one has the hash that an older compiler really gave.
    return named.stream()
        .filter(record -> !isCopy(record, byHash) || copies.get(narrowed(record.hash())) == 1)
        .map(record -> copies.get(record.hash()) == 1 ? withoutCounts(record) : record)
        .toList();
  }

  private static boolean isCopy(InstrRecord record, Map<Long, InstrRecord> byHash) {
    InstrRecord narrow = byHash.get(narrowed(record.hash()));
    return FrontEndHashes.isWide(record.hash())
        && narrow != null
        && Arrays.equals(narrow.counters, record.counters)
        && Arrays.equals(narrow.bitmap, record.bitmap)
        && narrow.values.equals(record.values);
  }

  /** A marker is no count, and stays. */
  private static InstrRecord withoutCounts(InstrRecord record) {
    long[] counters = record.marker() == null ? new long[record.size()] : record.counters;
    ValueProfile values = record.values.mapSites(site -> ValueSite.EMPTY);
    return new InstrRecord(
        record.name, record.guid(), record.hash(), counters, record.bitmap, values);
  }
}
