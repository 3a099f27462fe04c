package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;

/** The fields of a raw file's data record, read again and again into the same object. */
final class RawRecord {
  long guid;
  long hash;
  long countersPointer;
  long bitmapPointer;
  long counters;
  long bitmapBytes;

  /** By {@link ValueKind}. */
  final int[] sites = new int[ValueKind.ALL.size()];

  /** Reads the record at a position of the section. */
  void read(Cursor section, int position, RawHeader header) {
    section.seek(position);
    guid = section.u64();
    hash = section.u64();
    countersPointer = section.unsigned(header.pointerBytes);
    section.skip(header.hasUniformCounters() ? header.pointerBytes : 0);
    bitmapPointer = header.hasBitmaps() ? section.unsigned(header.pointerBytes) : 0;
    section.seek(position + header.addressInRecord() + 2L * header.pointerBytes);
    counters = section.u32();
    for (int kind = 0; kind < sites.length; kind++) {
      sites[kind] = kind < header.valueKinds() ? section.u16() : 0;
    }
    // From version 11, a GPU's wave size fills this gap.
    section.align(Integer.BYTES);
    bitmapBytes = header.hasBitmaps() ? section.u32() : 0;
  }

  boolean hasSites() {
    return (sites[0] | sites[1] | sites[2]) != 0;
  }
}
