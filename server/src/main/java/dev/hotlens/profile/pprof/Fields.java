package dev.hotlens.profile.pprof;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.Cursor;

/** Steps through the fields of one protocol buffer message. Errors name their offset. */
final class Fields {
  private static final int VARINT = 0;
  private static final int FIXED_64 = 1;
  private static final int SIZED = 2;
  private static final int FIXED_32 = 5;

  private final Cursor in;
  private long key;
  private boolean unread;

  Fields(Cursor in) {
    this.in = in;
  }

  /** Moves to the next field, past the value of this one if it was not read. */
  boolean next() {
    if (unread) {
      switch (wireType()) {
        case VARINT -> in.uleb();
        case FIXED_64 -> in.skip(Long.BYTES);
        case SIZED -> in.skip(in.uleb());
        case FIXED_32 -> in.skip(Integer.BYTES);
        default -> throw in.error("a field has the unknown wire type " + wireType());
      }
    }
    unread = in.hasMore();
    if (unread) {
      key = in.uleb();
      if (key >>> 3 == 0 || key >>> 32 != 0) {
        throw in.error("a field has the invalid number " + (key >>> 3));
      }
    }
    return unread;
  }

  int field() {
    return (int) (key >>> 3);
  }

  long number() {
    expect(VARINT);
    return in.uleb();
  }

  Cursor bytes(String what) {
    expect(SIZED);
    return in.slice(in.uleb(), what);
  }

  /** Adds the values of a repeated field, which may be packed or come one at a time. */
  void addNumbers(LongArrayList into) {
    if (wireType() == VARINT) {
      into.add(number());
      return;
    }
    for (Cursor packed = bytes("a list of numbers"); packed.hasMore(); ) {
      into.add(packed.uleb());
    }
  }

  /** Reads a message of plain numbers into an array by field; those past the last are skipped. */
  static long[] numbersOf(Cursor message, int lastField) {
    long[] values = new long[lastField + 1];
    for (var fields = new Fields(message); fields.next(); ) {
      if (fields.field() <= lastField) {
        values[fields.field()] = fields.number();
      }
    }
    return values;
  }

  private int wireType() {
    return (int) (key & 7);
  }

  private void expect(int wireType) {
    if (wireType() != wireType) {
      throw in.error("field " + field() + " has the wrong wire type " + wireType());
    }
    unread = false;
  }
}
