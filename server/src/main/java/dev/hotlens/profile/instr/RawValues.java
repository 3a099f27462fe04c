package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.hotlens.io.Cursor;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The value data that ends a raw profile, with its addresses turned into name hashes. */
final class RawValues implements ValueBlock.Translation {
  private record Vtable(long size, long guid) {}

  private final Window window;
  private final RawHeader header;
  private final LongLongHashMap functions = new LongLongHashMap();
  private final NavigableMap<Long, Vtable> vtables = new TreeMap<>();
  private final boolean absent;
  private long offset;

  RawValues(Window window, long offset, RawHeader header, Cursor records, Cursor vtableRecords) {
    this.window = window;
    this.offset = offset;
    this.header = header;
    this.absent = offset == window.file().size() || startsAnotherProfile();
    RawRecord record = new RawRecord();
    for (int at = 0; at < records.size(); at += header.recordBytes()) {
      record.read(records, at, header);
      if (record.address != 0) {
        functions.putIfAbsent(record.address, record.guid);
      }
    }
    for (int at = 0; at < vtableRecords.size(); at += header.vtableBytes()) {
      long guid = vtableRecords.seek(at).u64();
      long address = vtableRecords.unsigned(header.pointerBytes);
      vtables.put(address, new Vtable(vtableRecords.u32(), guid));
    }
  }

  /** In continuous mode, functions have value sites but the runtime never writes their data. */
  boolean isAbsent() {
    return absent;
  }

  /** The end of what has been read. */
  long offset() {
    return offset;
  }

  /** To be called for each record that has sites, in order. */
  ValueProfile next(RawRecord record) {
    if (absent) {
      return emptySites(record);
    }
    long size = window.at(offset, Integer.BYTES, "the value data").order(header.order).u32();
    Cursor block = window.exactly(offset, size, "the value data").order(header.order);
    offset += size;
    ValueProfile values = ValueBlock.read(block, this);
    for (int kind = 0; kind < record.sites.length; kind++) {
      if (values.sites(ValueKind.ALL.get(kind)).size() != record.sites[kind]) {
        throw block.error("the value data does not fit its function's number of sites");
      }
    }
    return values;
  }

  @Override
  public long apply(ValueKind kind, long value) {
    return switch (kind) {
      case CALL_TARGET -> functions.get(value);
      case MEMORY_SIZE -> value;
      case VTABLE -> {
        Map.Entry<Long, Vtable> below = vtables.floorEntry(value);
        boolean inside = below != null && value - below.getKey() < below.getValue().size();
        yield inside ? below.getValue().guid() : 0;
      }
    };
  }

  /** A block starts with its size, which is neither 0 nor, being even, part of a magic number. */
  private boolean startsAnotherProfile() {
    long word = window.at(offset, Long.BYTES, "the value data").u64();
    return word == 0 || RawHeader.isMagic(word);
  }

  private static ValueProfile emptySites(RawRecord record) {
    ValueProfile values = ValueProfile.NONE;
    for (int kind = 0; kind < record.sites.length; kind++) {
      values =
          values.with(
              ValueKind.ALL.get(kind), Collections.nCopies(record.sites[kind], ValueSite.EMPTY));
    }
    return values;
  }
}
