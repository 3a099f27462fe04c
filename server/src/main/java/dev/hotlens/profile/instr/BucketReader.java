package dev.hotlens.profile.instr;

import static dev.hotlens.profile.instr.BareRecord.ITEM_HEADER_BYTES;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.List;

/** Reads a run of an indexed profile's buckets. Runs share nothing, so each may have a thread. */
final class BucketReader {
  private static final int BYTES_BETWEEN_CHECKS = 1 << 14;

  private final Window window;
  private final int version;
  private final boolean undoesCopies;
  private final RecordSink sink;
  private final BareRecord bare;
  private final Incoming incoming = new Incoming();
  private long offset;
  private long nameOffset;
  private long nameLength;

  BucketReader(Window window, int version, boolean undoesCopies, RecordSink sink) {
    this.window = window;
    this.version = version;
    this.undoesCopies = undoesCopies;
    this.sink = sink;
    this.bare = new BareRecord(version);
    incoming.name = this::name;
  }

  /** Returns the number of names. The run may end in padding. */
  long read(long start, long end, Monitor monitor) {
    long names = 0;
    for (offset = start; end - offset >= Long.BYTES; monitor.checkCancelled()) {
      names += readBuckets(Math.min(end, offset + BYTES_BETWEEN_CHECKS));
    }
    if (offset != end && WordOutput.padded(offset) != end) {
      throw window.at(offset, 0, "").error("the functions do not end where the hash table says");
    }
    return names;
  }

  /** Those that start before {@code end}, which may be that of some padding. */
  private int readBuckets(long end) {
    int names = 0;
    while (end - offset >= Long.BYTES) {
      int items = itemCount();
      names += items;
      for (offset += Short.BYTES; items > 0; items--) {
        if (bare.moveTo(window.held(), (int) (offset - window.start())) && sink.record(bare)) {
          offset = window.start() + bare.end;
        } else {
          readItem();
        }
      }
    }
    return names;
  }

  private int itemCount() {
    if (offset < window.start() || offset + Short.BYTES > window.start() + window.held().size()) {
      window.at(offset, Short.BYTES, "a bucket");
    }
    int items = window.held().u16((int) (offset - window.start()));
    if (items == 0) {
      throw window
          .at(offset + Short.BYTES, 0, "")
          .error("a bucket of the hash table has a faulty size");
    }
    return items;
  }

  /** A name and its records, one for each function hash. */
  private void readItem() {
    Cursor in = window.at(offset, ITEM_HEADER_BYTES, "a function");
    incoming.guid = in.u64();
    nameLength = in.u64();
    long dataLength = in.u64();
    if ((nameLength | dataLength) >>> Integer.SIZE != 0) {
      throw in.error("a function has a faulty size");
    }
    nameOffset = offset + ITEM_HEADER_BYTES;
    in = window.at(nameOffset, nameLength + dataLength, "a function");
    in.skip(nameLength);
    offset = nameOffset + nameLength + dataLength;
    while (window.offset() < offset) {
      readRecord(in);
      if (undoesCopies && window.offset() < offset) {
        readRestTogether(in);
      } else {
        sink.record(incoming);
      }
    }
  }

  /** Hands on the record that was just read with the others of its name. */
  private void readRestTogether(Cursor in) {
    byte[] name = name();
    List<InstrRecord> named = new ArrayList<>(List.of(incoming.toRecord(name)));
    while (window.offset() < offset) {
      readRecord(in);
      named.add(incoming.toRecord(name));
    }
    List<InstrRecord> once = HashCopies.countedOnce(named);
    incoming.hadCopies = once != null;
    for (InstrRecord record : requireNonNullElse(once, named)) {
      incoming.fill(record);
      sink.record(incoming);
    }
  }

  private void readRecord(Cursor in) {
    incoming.hash = in.u64();
    int size = in.count(in.u64(), Long.BYTES, "counters");
    if (size == 0) {
      throw in.error("a function has no counters");
    }
    in.u64s(incoming.reserve(size), size);
    if (version >= IndexedVersion.UNIFORMITY) {
      incoming.bitmap = packedBytes(in, "bitmap bytes");
      incoming.hasUniformity = packedBytes(in, "uniformity bytes").length > 0;
    } else if (version >= IndexedVersion.BITMAPS) {
      incoming.bitmap = widenedBitmap(in);
    }
    incoming.values = ValueBlock.read(in, ValueBlock.Translation.NONE);
    if (window.offset() > offset) {
      throw in.error("a function is longer than its stated size");
    }
  }

  private static byte[] packedBytes(Cursor in, String what) {
    int size = in.count(in.u64(), 1, what);
    byte[] bytes = size == 0 ? InstrRecord.NO_BITMAP : in.bytes(size);
    in.skip(WordOutput.padded(size) - size);
    return bytes;
  }

  private static byte[] widenedBitmap(Cursor in) {
    int size = in.count(in.u64(), Long.BYTES, "bitmap bytes");
    byte[] bitmap = size == 0 ? InstrRecord.NO_BITMAP : new byte[size];
    for (int i = 0; i < size; i++) {
      bitmap[i] = (byte) in.u64();
    }
    return bitmap;
  }

  /** The name is still in the window, whose cursor must be left where it is. */
  private byte[] name() {
    long resume = window.offset();
    Cursor in = window.at(nameOffset, nameLength, "a name");
    byte[] name = in.bytes(nameLength);
    in.skip(resume - window.offset());
    return name;
  }
}
