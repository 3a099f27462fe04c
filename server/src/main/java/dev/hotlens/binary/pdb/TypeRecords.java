package dev.hotlens.binary.pdb;

import com.carrotsearch.hppc.IntArrayList;
import dev.hotlens.io.Cursor;
import org.jspecify.annotations.Nullable;

/** The records of the TPI stream (types) or of the IPI stream (functions and builds), by index. */
final class TypeRecords {
  private final Cursor records;
  private final long first;
  private final IntArrayList offsets = new IntArrayList();

  TypeRecords(Cursor stream) {
    long headerSize = stream.seek(4).u32();
    first = stream.u32();
    long size = stream.seek(16).u32();
    records = stream.seek(headerSize).slice(size, "the records");
    for (Cursor in = records.at(0); in.hasMore(); in.skip(in.u16())) {
      offsets.add(in.position());
    }
  }

  /** Null for a built-in type, and for an index into another module's records. */
  @Nullable CodeViewRecord at(long index) {
    return index < first || index - first >= offsets.size()
        ? null
        : CodeViewRecord.next(records.at(offsets.get((int) (index - first))));
  }
}
