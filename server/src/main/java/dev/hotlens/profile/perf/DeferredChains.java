package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.HashMap;
import java.util.Map;

/**
 * The user's parts of call chains that the kernel walked only on its way back to the program. The
 * sample ends in a cookie, and a record of the same thread and cookie has the rest. That may be in
 * another CPU's run of records, even an earlier one, so the first pass gathers them all.
 */
final class DeferredChains {
  private static final LongArrayList NONE = new LongArrayList(0);

  private final IntObjectHashMap<LongObjectHashMap<LongArrayList>> byThread =
      new IntObjectHashMap<>();
  private final Map<LongArrayList, LongArrayList> distinct = new HashMap<>();

  void add(RecordStream record, EventTable events) {
    int count = record.count(record.u64(8), 16, 8);
    var chain = new LongArrayList(count);
    for (int i = 0; i < count; i++) {
      chain.add(record.u64(16 + 8 * i));
    }
    int thread = events.threadOf(record, 16 + 8 * count);
    if (!byThread.containsKey(thread)) {
      byThread.put(thread, new LongObjectHashMap<>());
    }
    byThread.get(thread).put(record.u64(0), distinct.computeIfAbsent(chain, same -> same));
  }

  boolean isEmpty() {
    return distinct.isEmpty();
  }

  /** Empty if the record was lost, or the thread never returned to the program. */
  LongArrayList find(int thread, long cookie) {
    LongObjectHashMap<LongArrayList> chains = byThread.get(thread);
    return chains == null ? NONE : chains.getOrDefault(cookie, NONE);
  }
}
