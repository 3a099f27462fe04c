package dev.hotlens.profile.instr;

import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Adds up records by name and hash, by LLVM's rules. */
final class RecordTable {
  private static final int FREE = -1;

  /** Random, so that hashes cannot be chosen to collide. */
  private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

  private InstrRecord[] records = new InstrRecord[16];
  private int size;

  /** An open-addressed table of indexes into {@link #records}, at most half full. */
  private int[] slots = freeSlots(64);

  private final Conflicts conflicts;
  private final @Nullable RecordTable parent;

  /** The index of the record that was last found or made; a fork's is into its parent. */
  private int previous = -1;

  RecordTable() {
    this(null, new Conflicts());
  }

  private RecordTable(@Nullable RecordTable parent, Conflicts conflicts) {
    this.parent = parent;
    this.conflicts = conflicts;
  }

  /**
   * A table for another thread. It adds to this one's records in place, and only lists those that
   * are new, for it to {@link #adopt}.
   */
  RecordTable fork() {
    return new RecordTable(this, conflicts);
  }

  List<InstrRecord> records() {
    return Arrays.asList(Arrays.copyOf(records, size));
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
    noteOverflow(record, weighting, file);
  }

  /** False, and nothing has changed, if there may be a conflict or an overflow. */
  boolean add(BareRecord bare, Weighting weighting) {
    InstrRecord known = find(bare.guid, bare.hash);
    if (known != null && (known.size() != bare.size || !known.values.isEmpty())) {
      return false;
    }
    long[] sums = known == null ? new long[bare.size] : known.counters;
    boolean added = weighting.addIfSmall(sums, bare.words, bare.countersAt);
    if (added && known == null) {
      append(
          new InstrRecord(
              bare.name(), bare.guid, bare.hash, sums, InstrRecord.NO_BITMAP, ValueProfile.NONE));
    }
    return added;
  }

  /** To a record of this table that is no marker, and has as many counters and sites. */
  void addSums(InstrRecord record, long[] counts, int from, ValueProfile values, String file) {
    Weighting once = new Weighting(1);
    once.add(record.counters, counts, from);
    if (!values.isEmpty()) {
      addValues(record, values, once, file);
    }
    noteOverflow(record, once, file);
  }

  private void noteOverflow(InstrRecord record, Weighting weighting, String file) {
    if (weighting.takeOverflow()) {
      conflicts.add(Conflicts.Kind.OVERFLOW, file, record);
    }
  }

  @Nullable InstrRecord find(long guid, long hash) {
    RecordTable searched = parent == null ? this : parent;
    // Files of one program list their functions in one order, so the next record is a good guess.
    if (previous + 1 < searched.size && searched.records[previous + 1].is(guid, hash)) {
      return searched.records[++previous];
    }
    int index = searched.slots[searched.slotOf(guid, hash)];
    if (index == FREE) {
      return null;
    }
    previous = index;
    return searched.records[index];
  }

  /** The record's own, or the free one that it would get. */
  private int slotOf(long guid, long hash) {
    int slot =
        (int)
            (((guid * multiplier + hash) * multiplier)
                >>> Long.numberOfLeadingZeros(slots.length - 1L));
    while (slots[slot] != FREE && !records[slots[slot]].is(guid, hash)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** False if the table has a record of that name and hash. There must be room. */
  private boolean enter(InstrRecord record) {
    int slot = slotOf(record.guid(), record.hash());
    if (slots[slot] != FREE) {
      return false;
    }
    slots[slot] = size;
    list(record);
    return true;
  }

  private void list(InstrRecord record) {
    if (size == records.length) {
      records = Arrays.copyOf(records, 2 * size);
    }
    records[size++] = record;
  }

  private void makeRoom(int more) {
    int needed = size + more;
    if (needed > slots.length / 2) {
      slots = freeSlots(Integer.highestOneBit(needed) * 8);
      for (int index = 0; index < size; index++) {
        slots[slotOf(records[index].guid(), records[index].hash())] = index;
      }
    }
  }

  private static int[] freeSlots(int size) {
    int[] slots = new int[size];
    Arrays.fill(slots, FREE);
    return slots;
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
    append(record);
    return record;
  }

  private void append(InstrRecord record) {
    if (parent == null) {
      previous = size;
      makeRoom(1);
      enter(record);
    } else {
      list(record);
    }
  }

  /** Takes over a fork's new records, and returns those that have been brought already. */
  List<InstrRecord> adopt(RecordTable fork) {
    makeRoom(fork.size);
    List<InstrRecord> repeated = new ArrayList<>();
    for (InstrRecord record : fork.records()) {
      if (!enter(record)) {
        repeated.add(record);
      }
    }
    return repeated;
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
