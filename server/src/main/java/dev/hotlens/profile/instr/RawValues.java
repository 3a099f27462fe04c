package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import java.util.Collections;

/** The value data that ends a raw profile, with its addresses turned into name hashes. */
final class RawValues {
  private final Window window;
  private final RawHeader header;
  private final RawAddresses addresses;
  private final boolean absent;
  private long offset;

  RawValues(Window window, long offset, RawHeader header, RawAddresses addresses) {
    this.window = window;
    this.offset = offset;
    this.header = header;
    this.absent = offset == window.file().size() || startsAnotherProfile();
    this.addresses = addresses;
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
  ValueProfile next(int[] sites) {
    if (absent) {
      return emptySites(sites);
    }
    long size = window.at(offset, Integer.BYTES, "the value data").order(header.order).u32();
    Cursor block = window.exactly(offset, size, "the value data").order(header.order);
    offset += size;
    ValueProfile values = ValueBlock.read(block, addresses);
    if (!values.hasSites(sites)) {
      throw block.error("the value data does not fit its function's number of sites");
    }
    return values;
  }

  /** A block starts with its size, which is neither 0 nor, being even, part of a magic number. */
  private boolean startsAnotherProfile() {
    long word = window.at(offset, Long.BYTES, "the value data").u64();
    return word == 0 || RawHeader.isMagic(word);
  }

  private static ValueProfile emptySites(int[] sites) {
    ValueProfile values = ValueProfile.NONE;
    for (int kind = 0; kind < sites.length; kind++) {
      values =
          values.with(ValueKind.ALL.get(kind), Collections.nCopies(sites[kind], ValueSite.EMPTY));
    }
    return values;
  }
}
