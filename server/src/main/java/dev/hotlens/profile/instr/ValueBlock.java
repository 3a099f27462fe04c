package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The encoding of a record's value sites, which raw and indexed files share. */
final class ValueBlock {
  /** The block's size and its number of kinds; each kind starts with two such words too. */
  static final int HEADER_BYTES = 8;

  private static final int PAIR_BYTES = 16;

  /** Turns a stored value into the one that the profile keeps. */
  interface Translation {
    Translation NONE = (kind, value) -> value;

    long apply(ValueKind kind, long value);
  }

  private ValueBlock() {}

  static ValueProfile read(Cursor in, Translation translation) {
    long size = in.u32();
    long kinds = in.u32();
    if (size < HEADER_BYTES || size % Long.BYTES != 0 || kinds > ValueKind.ALL.size()) {
      throw in.error("a function's value data has a faulty header");
    }
    if (kinds == 0) {
      in.skip(size - HEADER_BYTES);
      return ValueProfile.NONE;
    }
    Cursor block = in.slice(size - HEADER_BYTES, "a function's value data");
    ValueProfile values = ValueProfile.NONE;
    for (int i = 0; i < kinds; i++) {
      long number = block.u32();
      if (number >= ValueKind.ALL.size()) {
        throw block.error("value kind " + number + " is unknown");
      }
      ValueKind kind = ValueKind.ALL.get((int) number);
      values = values.with(kind, readSites(block, kind, translation));
    }
    return values;
  }

  private static List<ValueSite> readSites(Cursor block, ValueKind kind, Translation translation) {
    byte[] sizes = block.bytes(block.u32());
    block.align(Long.BYTES);
    List<ValueSite> sites = new ArrayList<>(sizes.length);
    for (byte size : sizes) {
      List<ValueCount> values = new ArrayList<>(size & 0xff);
      for (int i = 0; i < (size & 0xff); i++) {
        values.add(new ValueCount(translation.apply(kind, block.u64()), block.u64()));
      }
      sites.add(ValueSite.ofTop(values));
    }
    return sites;
  }

  static long size(ValueProfile values) {
    long size = HEADER_BYTES;
    for (int kind = 0; !values.isEmpty() && kind < ValueKind.ALL.size(); kind++) {
      List<ValueSite> sites = values.sites(ValueKind.ALL.get(kind));
      size += sites.isEmpty() ? 0 : HEADER_BYTES + WordOutput.padded(sites.size());
      for (ValueSite site : sites) {
        size += (long) PAIR_BYTES * site.values().size();
      }
    }
    return size;
  }

  static void write(ValueProfile values, WordOutput out) throws IOException {
    out.u64(size(values) | (long) values.kindsInUse() << Integer.SIZE);
    for (int kind = 0; !values.isEmpty() && kind < ValueKind.ALL.size(); kind++) {
      List<ValueSite> sites = values.sites(ValueKind.ALL.get(kind));
      if (!sites.isEmpty()) {
        out.u32(kind);
        out.u32(sites.size());
        writeSites(sites, out);
      }
    }
  }

  private static void writeSites(List<ValueSite> sites, WordOutput out) throws IOException {
    byte[] sizes = new byte[sites.size()];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = (byte) sites.get(i).values().size();
    }
    out.paddedBytes(sizes);
    for (ValueSite site : sites) {
      for (ValueCount value : site.values()) {
        out.u64(value.value());
        out.u64(value.count());
      }
    }
  }
}
