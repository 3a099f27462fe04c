package dev.hotlens.profile.perf;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Steps through perf's records in one reused buffer. Offsets count from after a record's header.
 */
final class RecordStream {
  /** Where the bytes come from. */
  interface Bytes {
    /** Reads at least one byte, or returns a negative number at the end. */
    int read(byte[] target, int at, int length);
  }

  static final int MMAP = 1;
  static final int LOST = 2;
  static final int COMM = 3;
  static final int EXIT = 4;
  static final int FORK = 7;
  static final int SAMPLE = 9;
  static final int MMAP2 = 10;
  static final int LOST_SAMPLES = 13;
  static final int DEFERRED_CHAIN = 22;
  static final int ATTRIBUTES = 64;
  static final int TRACING_DATA = 66;
  static final int BUILD_ID = 67;
  static final int AUXTRACE = 71;
  static final int EVENT_UPDATE = 78;
  static final int FEATURE = 80;
  static final int COMPRESSED = 81;
  static final int COMPRESSED2 = 83;

  /** Types are handed out one by one, and the last in use is below 100. */
  private static final int TYPE_LIMIT = 256;

  private static final int HEADER_BYTES = 8;

  /** Each read opens the file, so it is as much as stays in the processor's cache. */
  private static final int BUFFER_BYTES = 1 << 19;

  private final String file;
  private final String part;
  private final Bytes source;
  private final byte[] bytes;
  private final ByteBuffer words;
  private long origin;
  private int filled;
  private int start;
  private int end;
  private int type;
  private long number;
  private boolean cutShort;

  /** For messages, the first byte is at offset {@code origin} of {@code part}, or of the file. */
  RecordStream(
      String file, String part, long origin, ByteOrder order, Bytes source, byte[] buffer) {
    this.file = file;
    this.part = part;
    this.origin = origin;
    this.source = source;
    this.bytes = buffer;
    this.words = ByteBuffer.wrap(bytes).order(order);
  }

  /** One stream after another may use it. */
  static byte[] newBuffer() {
    return new byte[BUFFER_BYTES];
  }

  /** A stream of the records that this one's compressed records hold. */
  RecordStream nested(Bytes unpacked) {
    var nested =
        new RecordStream(file, "the decompressed records", 0, words.order(), unpacked, newBuffer());
    nested.number = number;
    return nested;
  }

  boolean next() {
    skipAttachment();
    start = end;
    if (!require(HEADER_BYTES)) {
      cutShort |= filled > start;
      return false;
    }
    type = words.getInt(start);
    int size = words.getChar(start + 6);
    if (type == 0 && size == 0) {
      // Space that the file system had set aside when the machine or perf stopped.
      cutShort = true;
      return false;
    }
    end = start + HEADER_BYTES;
    if (size < HEADER_BYTES || type <= 0 || type >= TYPE_LIMIT) {
      throw error("no record starts here");
    }
    if (!require(size)) {
      cutShort = true;
      return false;
    }
    end = start + size;
    number++;
    return true;
  }

  /** Whether these records were compressed, so that their positions are not the file's. */
  boolean isUnpacked() {
    return !part.isEmpty();
  }

  boolean isCutShort() {
    return cutShort;
  }

  int type() {
    return type;
  }

  int misc() {
    return words.getChar(start + 4);
  }

  long number() {
    return number;
  }

  long position() {
    return origin + start;
  }

  int length() {
    return end - start - HEADER_BYTES;
  }

  Cursor body() {
    return new Cursor(file, part, position() + HEADER_BYTES, bytes, start + HEADER_BYTES, end)
        .order(words.order());
  }

  long u64(int offset) {
    return words.getLong(indexOf(offset, 8));
  }

  int s32(int offset) {
    return words.getInt(indexOf(offset, 4));
  }

  /** The reused buffer, for reading in place from {@link #indexOf}. */
  ByteBuffer buffer() {
    return words;
  }

  /** Checks a stored number of items, which start at {@code offset}, against the record's size. */
  int count(long count, int offset, int bytesEach) {
    if (count < 0 || count > (length() - offset) / bytesEach) {
      throw error("a list of " + Long.toUnsignedString(count) + " items overruns its record");
    }
    return (int) count;
  }

  BadInputException error(String problem) {
    return new Cursor(file, part, position(), bytes, 0, 0).error(problem);
  }

  /** Where a field of the record is in the buffer. Throws unless the record holds all of it. */
  int indexOf(int offset, int width) {
    if (offset < 0 || offset > length() - width) {
      throw error("a record is too short for its fields");
    }
    return start + HEADER_BYTES + offset;
  }

  /** Two kinds of record are followed by data that their size leaves out. */
  private void skipAttachment() {
    if (type != TRACING_DATA && type != AUXTRACE) {
      return;
    }
    long left = type == AUXTRACE ? u64(0) : Integer.toUnsignedLong(s32(0));
    type = 0;
    while (left != 0) {
      start = end;
      if (!require(1)) {
        cutShort = true;
        return;
      }
      int step = left < 0 ? filled - start : (int) Math.min(left, filled - start);
      end = start + step;
      left -= step;
    }
  }

  private boolean require(int length) {
    if (filled - start >= length) {
      return true;
    }
    System.arraycopy(bytes, start, bytes, 0, filled - start);
    origin += start;
    filled -= start;
    end -= start;
    start = 0;
    while (filled < length) {
      int read = source.read(bytes, filled, bytes.length - filled);
      if (read < 0) {
        return false;
      }
      filled += read;
    }
    return true;
  }
}
