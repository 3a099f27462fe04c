package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.profile.perf.CallersKey;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Remembers, for one thread, the locations of the callers that each key has led to. */
final class KnownCallers {
  static final int UNKNOWN = -1;

  /** In locations. */
  private static final int ROOM = 1 << 18;

  /**
   * Once full, it starts afresh only after this much more has been offered. So it follows a program
   * from phase to phase, but costs little where hardly two samples have the same callers.
   */
  private static final int OFFERS_BEFORE_RESTART = 32 * ROOM;

  /** What an entry takes besides its locations, in locations. */
  private static final int ROOM_PER_ENTRY = 10;

  private static final class Entry {
    final long[] locations;
    long table = -1;
    int numberInTable;

    Entry(long[] locations) {
      this.locations = locations;
    }
  }

  private final Map<CallersKey, Entry> entries = new HashMap<>();
  private int offered;

  /** Counts the tables that have been started. */
  private long currentTable;

  /** Call this when the table has been cleared, or is another. */
  void forgetNumbers() {
    currentTable++;
  }

  /** The number that the table gives to the key's callers, or {@link #UNKNOWN}. */
  int numberIn(ChainTable table, CallersKey key) {
    Entry entry = entries.get(key);
    if (entry == null) {
      return UNKNOWN;
    }
    if (entry.table != currentTable) {
      entry.table = currentTable;
      entry.numberInTable = table.numberOfCallers(entry.locations, 0, entry.locations.length);
    }
    return entry.numberInTable;
  }

  /** Takes the callers from a whole chain. */
  void learn(CallersKey key, LongArrayList chain) {
    if (offered > OFFERS_BEFORE_RESTART) {
      entries.clear();
      offered = 0;
    }
    offered += chain.size() + ROOM_PER_ENTRY;
    if (offered <= ROOM) {
      entries.put(key.copy(), new Entry(Arrays.copyOfRange(chain.buffer, 1, chain.size())));
    }
  }
}
