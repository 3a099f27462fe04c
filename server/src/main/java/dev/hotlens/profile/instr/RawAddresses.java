package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.hotlens.io.Cursor;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the addresses among one run's values into name hashes, and unknown ones into 0. */
final class RawAddresses implements ValueBlock.Translation {
  private record Vtable(long size, long guid) {}

  private final RawHeader header;
  private final Cursor records;
  private final NavigableMap<Long, Vtable> vtables = new TreeMap<>();
  private @Nullable LongLongHashMap functions;

  RawAddresses(RawHeader header, Cursor records, Cursor vtableRecords) {
    this.header = header;
    this.records = records;
    for (int at = 0; at < vtableRecords.size(); at += header.vtableBytes()) {
      long guid = vtableRecords.seek(at).u64();
      long address = vtableRecords.unsigned(header.pointerBytes);
      vtables.put(address, new Vtable(vtableRecords.u32(), guid));
    }
  }

  @Override
  public long apply(ValueKind kind, long value) {
    return switch (kind) {
      case CALL_TARGET -> functions().get(value);
      case MEMORY_SIZE -> value;
      case VTABLE -> {
        Map.Entry<Long, Vtable> below = vtables.floorEntry(value);
        boolean inside = below != null && value - below.getKey() < below.getValue().size();
        yield inside ? below.getValue().guid() : 0;
      }
    };
  }

  /** By address. */
  private LongLongHashMap functions() {
    if (functions == null) {
      functions = new LongLongHashMap(records.size() / header.recordBytes());
      for (int at = 0; at < records.size(); at += header.recordBytes()) {
        long address =
            records.seek((long) at + header.addressInRecord()).unsigned(header.pointerBytes);
        if (address != 0) {
          functions.putIfAbsent(address, records.seek(at).u64());
        }
      }
    }
    return functions;
  }
}
