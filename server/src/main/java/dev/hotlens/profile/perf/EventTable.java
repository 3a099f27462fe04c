package dev.hotlens.profile.perf;

import static dev.hotlens.profile.perf.EventAttributes.ADDR;
import static dev.hotlens.profile.perf.EventAttributes.CPU;
import static dev.hotlens.profile.perf.EventAttributes.ID;
import static dev.hotlens.profile.perf.EventAttributes.IDENTIFIER;
import static dev.hotlens.profile.perf.EventAttributes.IP;
import static dev.hotlens.profile.perf.EventAttributes.STREAM_ID;
import static dev.hotlens.profile.perf.EventAttributes.TID;
import static dev.hotlens.profile.perf.EventAttributes.TIME;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.List;

/** The events of a perf.data, and which of them a record belongs to. */
final class EventTable {
  private final List<EventAttributes> events = new ArrayList<>();
  private final LongIntHashMap indexes = new LongIntHashMap();
  private boolean timed = true;
  private boolean readsCounters;

  void add(Cursor attributes, Cursor ids) {
    var event = new EventAttributes(attributes);
    while (ids.hasMore()) {
      indexes.put(ids.u64(), events.size());
    }
    events.add(event);
    readsCounters |= event.has(EventAttributes.READ);
    timed &= event.has(TIME) && event.hasTrailer;
  }

  int size() {
    return events.size();
  }

  EventAttributes get(int index) {
    return events.get(index);
  }

  /** Negative if no event has the id. */
  int indexOf(long id) {
    // The records that perf makes up itself have id 0, and are laid out as the first event's.
    return id == 0 || events.size() == 1 ? 0 : indexes.getOrDefault(id, -1);
  }

  /** Throws if the sample is of no known event. */
  int indexOfSample(RecordStream sample) {
    return events.size() == 1 ? 0 : findEventOf(sample);
  }

  private int findEventOf(RecordStream sample) {
    if (events.isEmpty()) {
      throw sample.error("a sample comes before the description of its event");
    }
    EventAttributes first = events.get(0);
    if (!first.has(IDENTIFIER | ID)) {
      return 0;
    }
    int index =
        indexOf(sample.u64(first.has(IDENTIFIER) ? 0 : first.bytesOf(IP | TID | TIME | ADDR)));
    if (index < 0) {
      throw sample.error("a sample belongs to none of the recording's events");
    }
    return index;
  }

  /** If not, as after {@code perf record --per-thread}, records are in order and go by number. */
  boolean isTimed() {
    return timed && !events.isEmpty();
  }

  /** The time of a record other than a sample. */
  long timeOf(RecordStream record) {
    if (!isTimed()) {
      return record.number();
    }
    EventAttributes event = events.get(0);
    if (event.has(IDENTIFIER)) {
      event = events.get(Math.max(0, indexOf(record.u64(record.length() - 8))));
    }
    return record.u64(record.length() - event.bytesOf(TIME | ID | STREAM_ID | CPU | IDENTIFIER));
  }

  /** The thread of a record other than a sample, whose own fields end at {@code trailer}. */
  int threadOf(RecordStream record, int trailer) {
    boolean named = !events.isEmpty() && events.get(0).hasTrailer && events.get(0).has(TID);
    return named ? record.s32(trailer + 4) : Tasks.UNNAMED;
  }

  /** Whether samples hold running counters, so that each depends on those before it. */
  boolean readsCounters() {
    return readsCounters;
  }
}
