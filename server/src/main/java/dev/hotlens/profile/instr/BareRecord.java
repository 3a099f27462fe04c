package dev.hotlens.profile.instr;

/**
 * An item of an indexed file that is one record with nothing but counters, as nearly all are. It is
 * used where it lies in a buffer, and the same object then moves on to the next.
 */
final class BareRecord {
  /** A name's hash, its length and the length of its records. */
  static final int ITEM_HEADER_BYTES = 24;

  /** A function's hash and its number of counters. */
  private static final int RECORD_HEADER_BYTES = 16;

  /** What follows the counters: sizes of 0, and an empty value block. */
  private final int tailBytes;

  Words words = new Words();
  long guid;
  long hash;
  int size;
  int countersAt;
  int end;
  private int nameAt;

  BareRecord(int version) {
    int sizes =
        version >= IndexedVersion.UNIFORMITY ? 2 : version >= IndexedVersion.BITMAPS ? 1 : 0;
    tailBytes = sizes * Long.BYTES + ValueBlock.HEADER_BYTES;
  }

  /** False unless the item at this index is such a one, is sound, and lies wholly in the buffer. */
  boolean moveTo(Words held, int at) {
    if (held.size() - at < ITEM_HEADER_BYTES) {
      return false;
    }
    long nameBytes = held.at(at + Long.BYTES);
    long dataBytes = held.at(at + 2 * Long.BYTES);
    long counterBytes = dataBytes - RECORD_HEADER_BYTES - tailBytes;
    nameAt = at + ITEM_HEADER_BYTES;
    if ((nameBytes | dataBytes | (counterBytes - Long.BYTES)) >>> Integer.SIZE != 0
        || nameBytes + dataBytes > held.size() - nameAt) {
      return false;
    }
    int recordAt = nameAt + (int) nameBytes;
    words = held;
    guid = held.at(at);
    hash = held.at(recordAt);
    // Without the optimising compiler, each division of longs is a call.
    size = (int) (counterBytes >> 3);
    countersAt = recordAt + RECORD_HEADER_BYTES;
    end = recordAt + (int) dataBytes;
    return counterBytes == (long) size * Long.BYTES
        && held.at(recordAt + Long.BYTES) == size
        && hasEmptyTail();
  }

  byte[] name() {
    return words.bytes(nameAt, countersAt - RECORD_HEADER_BYTES);
  }

  private boolean hasEmptyTail() {
    int values = end - ValueBlock.HEADER_BYTES;
    return words.at(values) == ValueBlock.HEADER_BYTES
        && (tailBytes <= Long.BYTES || words.at(values - Long.BYTES) == 0)
        && (tailBytes <= 2 * Long.BYTES || words.at(values - 2 * Long.BYTES) == 0);
  }
}
