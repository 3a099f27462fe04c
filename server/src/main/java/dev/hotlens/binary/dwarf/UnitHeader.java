package dev.hotlens.binary.dwarf;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;

/**
 * Where a unit lies in its section and how it is encoded.
 *
 * @param splitId pairs a skeleton with its split unit from DWARF 5 on; else 0
 */
record UnitHeader(
    Sections sections,
    Encoding encoding,
    int type,
    long offset,
    long firstEntry,
    long end,
    long abbreviations,
    long splitId) {
  private static final int START_BYTES = 512;

  static UnitHeader read(Sections sections, long offset) {
    return read(sections, offset, readStart(sections, offset));
  }

  /** A unit's header and, nearly always, its own entry. Each read of a file has a cost. */
  static Cursor readStart(Sections sections, long offset) {
    return sections.info().readUpTo(offset, START_BYTES);
  }

  static UnitHeader read(Sections sections, long offset, Cursor in) {
    long length = Encoding.readLength(in);
    int offsetSize = in.position() == 4 ? 4 : 8;
    long start = offset + in.position();
    if (length < 0 || length > sections.info().size() - start) {
      throw in.error("a unit runs past the end of the section");
    }
    int version = Encoding.readVersion(in);
    int type = version == 5 ? in.u8() : Dw.UT_COMPILE;
    int addressSize = version == 5 ? in.u8() : 0;
    long abbreviations = in.unsigned(offsetSize);
    addressSize = version == 5 ? addressSize : in.u8();
    if (addressSize < 1 || addressSize > 8) {
      throw in.error("addresses cannot have " + addressSize + " bytes");
    }
    long splitId = type == Dw.UT_SKELETON || type == Dw.UT_SPLIT_COMPILE ? in.u64() : 0;
    return new UnitHeader(
        sections,
        new Encoding(version, offsetSize, addressSize),
        type,
        offset,
        offset + in.position(),
        start + length,
        abbreviations,
        splitId);
  }

  boolean holdsOnlyTypes() {
    return type == Dw.UT_TYPE || type == Dw.UT_SPLIT_TYPE;
  }

  Abbreviations readAbbreviations() {
    return new Abbreviations(sections.at(Sections.Part.ABBREV, abbreviations), encoding);
  }

  Entries entries() {
    return entries(new byte[0]);
  }

  /** Reads them into the buffer if they fit, so they last until that is used again. */
  Entries entries(byte[] buffer) {
    return new Entries(
        this,
        readAbbreviations(),
        firstEntry,
        sections.info().read(firstEntry, end - firstEntry, buffer));
  }

  /** Covers the section from {@code start}, which is an entry, up to {@code stop}. */
  Entries entries(Abbreviations shapes, long start, long stop) {
    return new Entries(this, shapes, start, sections.info().read(start, stop - start));
  }

  /** The unit's own entry, already read, without reading the rest of the unit. */
  Entries root() {
    return root(readStart(sections, offset));
  }

  /**
   * @param start as {@link #readStart} gave it
   */
  Entries root(Cursor start) {
    for (long bytes = start.size(); ; bytes *= 64) {
      long stop = Math.min(end, offset + bytes);
      try {
        Entries entries =
            bytes == start.size()
                ? new Entries(
                    this,
                    readAbbreviations(),
                    firstEntry,
                    start.at(firstEntry - offset).slice(stop - firstEntry, "a unit"))
                : entries(readAbbreviations(), firstEntry, stop);
        if (entries.next()) {
          entries.read();
        }
        return entries;
      } catch (BadInputException e) {
        if (stop == end) {
          throw e;
        }
      }
    }
  }
}
