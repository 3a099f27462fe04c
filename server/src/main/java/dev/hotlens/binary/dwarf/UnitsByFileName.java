package dev.hotlens.binary.dwarf;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.Lazy;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Narrows a search for a file to the units whose line tables may name it, so that asking about
 * every file of a program does not cost its files times its units. Safe for any thread.
 */
final class UnitsByFileName {
  /** Building the index costs about as much as this many searches of all units. */
  private static final int SEARCHES_WITHOUT_INDEX = 100;

  private final List<Unit> units;
  private final AtomicLong searches = new AtomicLong();

  /** Sorted. Each is the hash of a base name, above the number of a unit that has it. */
  private final Lazy<long[]> index = new Lazy<>(this::buildIndex);

  /** The units' line headers must have been read. */
  UnitsByFileName(List<Unit> units) {
    this.units = units;
  }

  /** In their order. Some may have none of the names. */
  List<Unit> candidatesFor(List<String> baseNames) {
    if (searches.addAndGet(baseNames.size()) <= SEARCHES_WITHOUT_INDEX) {
      return units;
    }
    long[] entries = index.get();
    var numbers = new BitSet();
    for (String baseName : baseNames) {
      long hash = LineHeader.hashOf(baseName);
      // No entry has unit number -1, so this finds the place after the entries of the hash.
      int after = -Arrays.binarySearch(entries, hash << 32 | 0xffffffffL) - 1;
      for (int i = after - 1; i >= 0 && entries[i] >> 32 == hash; i--) {
        numbers.set((int) entries[i]);
      }
    }
    return numbers.stream().mapToObj(units::get).toList();
  }

  private long[] buildIndex() {
    var entries = new LongArrayList();
    for (int number = 0; number < units.size(); number++) {
      for (int hash : units.get(number).lineHeader().baseNameHashes) {
        entries.add((long) hash << 32 | number);
      }
    }
    long[] sorted = entries.toArray();
    Arrays.sort(sorted);
    return sorted;
  }
}
