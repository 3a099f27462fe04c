package dev.hotlens.profile.instr;

import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A record on its way from a reader to a sum. A reader fills the same one again and again, so that
 * a function that is already known costs no allocation.
 */
final class Incoming {
  long guid;
  long hash;

  /** Asked only for a function that is new. */
  Supplier<byte[]> name = () -> InstrRecord.NO_BITMAP;

  /** Holds {@link #size} counters from index {@link #from}. */
  long[] counters = {};

  int from;
  int size;
  byte[] bitmap = InstrRecord.NO_BITMAP;
  ValueProfile values = ValueProfile.NONE;

  /** Whether the file tells which blocks of this GPU function whole waves ran. That is not kept. */
  boolean hasUniformity;

  /** Whether its name has records under both kinds of {@link FrontEndHashes}, with one count. */
  boolean hadCopies;

  /** Takes the record's counters as they are, and a copy of its bitmap. */
  void fill(InstrRecord record) {
    guid = record.guid();
    hash = record.hash();
    counters = record.counters;
    from = 0;
    size = record.size();
    bitmap = record.hasBitmap() ? record.bitmap.clone() : record.bitmap;
    values = record.values;
  }

  InstrRecord toRecord(byte[] ownName) {
    return new InstrRecord(ownName, guid, hash, copyCounters(), bitmap, values);
  }

  /** Makes room for a record of this size at the start of {@link #counters}. */
  long[] reserve(int count) {
    if (counters.length < count) {
      counters = new long[count];
    }
    from = 0;
    size = count;
    return counters;
  }

  long[] copyCounters() {
    return Arrays.copyOfRange(counters, from, from + size);
  }
}
