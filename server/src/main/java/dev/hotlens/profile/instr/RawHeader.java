package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import java.nio.ByteOrder;
import java.util.Set;

/** The start of a raw profile: how the target stores numbers, and each section's size in bytes. */
final class RawHeader {
  static final int OLDEST = 8;
  static final int NEWEST = 11;
  static final int MAX_BYTES = 152;

  /** Written by clang 19 to 22, of which only the last clears bits of front-end hashes. */
  static final int FIRST_WITH_NARROW_HASHES = 10;

  private static final long MAGIC_64 = 0xff6c70726f667281L;
  private static final long MAGIC_32 = 0xff6c70726f665281L;
  private static final int FIRST_WITH_BITMAPS = 9;
  private static final int FIRST_WITH_VTABLES = 10;
  private static final int FIRST_WITH_UNIFORM_COUNTERS = 11;

  final ByteOrder order;
  final int pointerBytes;
  final int version;
  final Set<InstrFlag> flags;
  final int size;

  final long binaryIds;
  final long records;
  final long paddingBeforeCounters;
  final long counters;
  final long paddingAfterCounters;
  final long bitmaps;
  final long paddingAfterBitmaps;

  /** With their padding. GPU code counts in them how often a whole wave ran a block. */
  final long uniformCounters;

  final long names;
  final long vtables;
  final long vtableNames;

  /** From the first record to the counters, and to the bitmaps, in the program's memory. */
  final long countersDelta;

  final long bitmapsDelta;

  /** Where the header has the address of the names, which follows {@link #bitmapsDelta}. */
  final int namesDeltaAt;

  private final long fileSize;

  RawHeader(Cursor in, long fileSize) {
    this.fileSize = fileSize;
    int start = in.position();
    long magic = in.u64();
    if (!isMagic(magic)) {
      throw in.seek(start).error("what follows the profile is not another raw profile");
    }
    boolean little = magic == MAGIC_64 || magic == MAGIC_32;
    order = little ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    pointerBytes = (little ? magic : Long.reverseBytes(magic)) == MAGIC_64 ? 8 : 4;
    long word = in.order(order).u64();
    InstrReader.checkVersion(in, "a raw", word & 0xffffffffL, OLDEST, NEWEST);
    version = (int) word;
    flags = InstrFlag.decode(word, in);
    binaryIds = size(in);
    records = size(in) * recordBytes();
    paddingBeforeCounters = size(in);
    counters = size(in) * counterBytes();
    paddingAfterCounters = size(in);
    bitmaps = hasBitmaps() ? size(in) : 0;
    paddingAfterBitmaps = hasBitmaps() ? size(in) : 0;
    uniformCounters = hasUniformCounters() ? size(in) * Long.BYTES + size(in) : 0;
    in.skip(hasUniformCounters() ? Long.BYTES : 0);
    names = size(in);
    countersDelta = in.u64();
    bitmapsDelta = hasBitmaps() ? in.u64() : 0;
    namesDeltaAt = in.position() - start;
    in.skip(Long.BYTES);
    vtables = version >= FIRST_WITH_VTABLES ? size(in) * vtableBytes() : 0;
    vtableNames = version >= FIRST_WITH_VTABLES ? size(in) : 0;
    if (in.u64() != valueKinds() - 1) {
      throw in.error("the number of value kinds does not fit raw version " + version);
    }
    size = in.position() - start;
  }

  static boolean isMagic(long word) {
    long swapped = Long.reverseBytes(word);
    return word == MAGIC_64 || word == MAGIC_32 || swapped == MAGIC_64 || swapped == MAGIC_32;
  }

  boolean hasBitmaps() {
    return version >= FIRST_WITH_BITMAPS;
  }

  boolean hasUniformCounters() {
    return version >= FIRST_WITH_UNIFORM_COUNTERS;
  }

  int valueKinds() {
    return version >= FIRST_WITH_VTABLES ? 3 : 2;
  }

  int counterBytes() {
    return flags.contains(InstrFlag.BYTE_COVERAGE) ? 1 : Long.BYTES;
  }

  int recordBytes() {
    if (hasUniformCounters()) {
      return pointerBytes == 8 ? 72 : 56;
    } else if (hasBitmaps()) {
      return pointerBytes == 8 ? 64 : 48;
    }
    return pointerBytes == 8 ? 48 : 40;
  }

  int vtableBytes() {
    return pointerBytes == 8 ? 24 : 16;
  }

  /** Wraps an address as the target does. */
  long pointer(long address) {
    return pointerBytes == 8 ? address : address & 0xffffffffL;
  }

  /** Where a record has its function's address. */
  int addressInRecord() {
    int pointersBefore = 1 + (hasUniformCounters() ? 1 : 0) + (hasBitmaps() ? 1 : 0);
    return 2 * Long.BYTES + pointersBefore * pointerBytes;
  }

  /** This offset and those below count from the start of the header. */
  long recordsAt() {
    return size + binaryIds;
  }

  long countersAt() {
    return recordsAt() + records + paddingBeforeCounters;
  }

  long vtablesAt() {
    return countersAt()
        + counters
        + paddingAfterCounters
        + bitmaps
        + paddingAfterBitmaps
        + uniformCounters
        + WordOutput.padded(names);
  }

  long valuesAt() {
    return vtablesAt() + vtables + WordOutput.padded(vtableNames);
  }

  /** Bounded, so that no sum of sizes overflows. */
  private long size(Cursor in) {
    long value = in.u64();
    if (value < 0 || value > fileSize) {
      throw in.error(
          "the header describes a section of "
              + Long.toUnsignedString(value)
              + " entries, but the file has only "
              + fileSize
              + " bytes");
    }
    return value;
  }
}
