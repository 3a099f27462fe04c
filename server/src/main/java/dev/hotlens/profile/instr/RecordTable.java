package dev.hotlens.profile.instr;

import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up records by name and hash, by LLVM's rules. */
final class RecordTable {
  /** Comparable, so that hashes chosen to collide cannot make the map slow. */
  private static final class Key implements Comparable<Key> {
    private final long guid;
    private final long hash;

    Key(long guid, long hash) {
      this.guid = guid;
      this.hash = hash;
    }

    @Override
    public int compareTo(Key other) {
      return guid != other.guid ? Long.compare(guid, other.guid) : Long.compare(hash, other.hash);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(guid ^ hash);
    }
  }

  private final List<InstrRecord> records = new ArrayList<>();
  private final Map<Key, Integer> indexes = new HashMap<>();
  private final Conflicts conflicts = new Conflicts();
  private int previous = -1;

  List<InstrRecord> records() {
    return records;
  }

  List<Notice> notices() {
    return conflicts.notices();
  }

  void add(Incoming incoming, Weighting weighting, String file) {
    InstrRecord record = find(incoming.guid, incoming.hash);
    if (record == null) {
      record = create(incoming, weighting);
    } else {
      addTo(record, incoming, weighting, file);
    }
    if (weighting.takeOverflow()) {
      conflicts.add(Conflicts.Kind.OVERFLOW, file, record);
    }
  }

  private @Nullable InstrRecord find(long guid, long hash) {
    // Files of one program list their functions in one order, so the next record is a good guess.
    if (previous + 1 < records.size()) {
      InstrRecord next = records.get(previous + 1);
      if (next.guid() == guid && next.hash() == hash) {
        previous++;
        return next;
      }
    }
    Integer index = indexes.get(new Key(guid, hash));
    if (index == null) {
      return null;
    }
    previous = index;
    return records.get(index);
  }

  private InstrRecord create(Incoming incoming, Weighting weighting) {
    long[] counters = incoming.copyCounters();
    ValueProfile values = incoming.values;
    if (weighting.weight() != 1 && Marker.of(counters[0]) == null) {
      counters = new long[incoming.size];
      weighting.add(counters, incoming.counters, incoming.from);
      values = values.isEmpty() ? values : values.mapCounts(count -> weighting.add(0, count));
    }
    InstrRecord record =
        new InstrRecord(
            incoming.name.get(), incoming.guid, incoming.hash, counters, incoming.bitmap, values);
    previous = records.size();
    indexes.put(new Key(incoming.guid, incoming.hash), previous);
    records.add(record);
    return record;
  }

  private void addTo(InstrRecord record, Incoming incoming, Weighting weighting, String file) {
    Marker known = record.marker();
    Marker added = Marker.of(incoming.counters[incoming.from]);
    if (record.size() != incoming.size) {
      conflicts.add(Conflicts.Kind.COUNTERS, file, record);
    } else if (known == null && added == null) {
      weighting.add(record.counters, incoming.counters, incoming.from);
      if (incoming.bitmap.length > 0) {
        addBitmap(record, incoming.bitmap, file);
      }
      if (!incoming.values.isEmpty() || !record.values.isEmpty()) {
        addValues(record, incoming.values, weighting, file);
      }
    } else if (known == null || added == null) {
      conflicts.add(Conflicts.Kind.MARKER, file, record);
    } else if (added == Marker.HOT) {
      record.counters[0] = added.counter();
    }
  }

  private void addBitmap(InstrRecord record, byte[] added, String file) {
    if (!record.hasBitmap()) {
      record.bitmap = added;
    } else if (record.bitmap.length != added.length) {
      conflicts.add(Conflicts.Kind.BITMAP, file, record);
    } else {
      for (int i = 0; i < added.length; i++) {
        record.bitmap[i] |= added[i];
      }
    }
  }

  private void addValues(InstrRecord record, ValueProfile added, Weighting weighting, String file) {
    for (ValueKind kind : ValueKind.ALL) {
      List<ValueSite> own = record.values.sites(kind);
      List<ValueSite> others = added.sites(kind);
      // Only some builds watch vtables, and the others have no such sites to disagree about.
      if (kind == ValueKind.VTABLE && (own.isEmpty() || others.isEmpty())) {
        own = own.isEmpty() ? Collections.nCopies(others.size(), ValueSite.EMPTY) : List.of();
      }
      if (own.size() != others.size()) {
        conflicts.add(Conflicts.Kind.SITES, file, record);
      } else if (!own.isEmpty()) {
        List<ValueSite> sums = new ArrayList<>(own.size());
        for (int site = 0; site < own.size(); site++) {
          sums.add(own.get(site).plus(others.get(site), weighting));
        }
        record.values = record.values.with(kind, sums);
      }
    }
  }
}
