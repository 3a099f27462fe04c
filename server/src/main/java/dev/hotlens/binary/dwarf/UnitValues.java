package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks up what the attributes of one unit point to: strings, addresses and lists of ranges. */
final class UnitValues {
  private static final int RLE_END_OF_LIST = 0;
  private static final int RLE_BASE_ADDRESSX = 1;
  private static final int RLE_STARTX_ENDX = 2;
  private static final int RLE_STARTX_LENGTH = 3;
  private static final int RLE_OFFSET_PAIR = 4;
  private static final int RLE_BASE_ADDRESS = 5;
  private static final int RLE_START_END = 6;
  private static final int RLE_START_LENGTH = 7;

  final UnitHeader header;
  private final Encoding encoding;

  /** Those of the linked file, which has the addresses of split units too. */
  private final Sections linked;

  private final long addressBase;
  private final long stringBase;
  private final long listBase;
  private final long splitRangesBase;
  private final long baseAddress;

  UnitValues(UnitHeader header, Entries root) {
    this.header = header;
    encoding = header.encoding();
    linked = header.sections();
    addressBase = root.value(Attribute.ADDR_BASE);
    stringBase = root.value(Attribute.STR_OFFSETS_BASE);
    listBase = root.value(Attribute.RNGLISTS_BASE);
    splitRangesBase = root.value(Attribute.GNU_RANGES_BASE);
    baseAddress = address(root, Attribute.LOW_PC);
  }

  /** For a split unit, whose tables start right after their headers. */
  UnitValues(UnitHeader header, UnitValues skeleton) {
    this.header = header;
    encoding = header.encoding();
    linked = skeleton.linked;
    addressBase = skeleton.addressBase;
    boolean standard = encoding.version() == 5;
    stringBase = standard ? 2L * encoding.offsetSize() : 0;
    listBase = standard ? 2L * encoding.offsetSize() + 4 : skeleton.splitRangesBase;
    splitRangesBase = 0;
    baseAddress = skeleton.baseAddress;
  }

  /** Empty if there is none. */
  String string(Entries.Text text) {
    Cursor at = locate(text.form(), text.value(), text.inline());
    return at == null ? "" : at.cString();
  }

  @Nullable Cursor locate(int form, long value, @Nullable Cursor inline) {
    Sections own = header.sections();
    if (Encoding.isStringIndex(form)) {
      return own.at(
          Sections.Part.STR,
          element(own, Sections.Part.STR_OFFSETS, stringBase, value, encoding.offsetSize()));
    }
    return switch (form) {
      case Encoding.STRING -> inline == null ? null : inline.at(value);
      case Encoding.STRP -> own.at(Sections.Part.STR, value);
      case Encoding.LINE_STRP -> own.at(Sections.Part.LINE_STR, value);
      case Encoding.STRP_SUP, Encoding.GNU_STRP_ALT -> locateInSupplement(value);
      default -> null;
    };
  }

  private @Nullable Cursor locateInSupplement(long offset) {
    Sections supplement = header.sections().supplement();
    return supplement == null ? null : supplement.at(Sections.Part.STR, offset);
  }

  long indexedAddress(long index) {
    return element(linked, Sections.Part.ADDR, addressBase, index, encoding.addressSize());
  }

  long address(Entries entry, Attribute attribute) {
    long value = entry.value(attribute);
    return Encoding.isAddressIndex(entry.form(attribute)) ? indexedAddress(value) : value;
  }

  private static long element(
      Sections sections, Sections.Part part, long base, long index, int size) {
    return sections.at(part, base + index * size).unsigned(size);
  }

  static boolean hasCode(Entries entry) {
    return entry.has(Attribute.RANGES) || entry.has(Attribute.HIGH_PC);
  }

  /** The entry's addresses as recorded, so with those of discarded code. */
  List<AddressRange> ranges(Entries entry) {
    List<AddressRange> ranges = new ArrayList<>(2);
    if (entry.has(Attribute.RANGES)) {
      long value = entry.value(Attribute.RANGES);
      if (encoding.version() < 5) {
        readRanges(linked.at(Sections.Part.RANGES, listBase + value), ranges);
      } else {
        Sections own = header.sections();
        if (entry.form(Attribute.RANGES) == Encoding.RNGLISTX) {
          value =
              listBase
                  + element(own, Sections.Part.RNGLISTS, listBase, value, encoding.offsetSize());
        }
        readRangeList(own.at(Sections.Part.RNGLISTS, value), ranges);
      }
    } else if (entry.has(Attribute.HIGH_PC)) {
      long start = address(entry, Attribute.LOW_PC);
      int form = entry.form(Attribute.HIGH_PC);
      boolean absolute = form == Encoding.ADDR || Encoding.isAddressIndex(form);
      add(start, address(entry, Attribute.HIGH_PC) + (absolute ? 0 : start), ranges);
    }
    return ranges;
  }

  private void readRanges(Cursor in, List<AddressRange> ranges) {
    int size = encoding.addressSize();
    long base = baseAddress;
    while (true) {
      long start = in.unsigned(size);
      long end = in.unsigned(size);
      if (start == 0 && end == 0) {
        return;
      } else if (start == largestAddress()) {
        base = end;
      } else {
        addRelative(base, start, end, ranges);
      }
    }
  }

  private void readRangeList(Cursor in, List<AddressRange> ranges) {
    int size = encoding.addressSize();
    long base = baseAddress;
    for (int kind = in.u8(); kind != RLE_END_OF_LIST; kind = in.u8()) {
      switch (kind) {
        case RLE_BASE_ADDRESSX -> base = indexedAddress(in.uleb());
        case RLE_BASE_ADDRESS -> base = in.unsigned(size);
        case RLE_OFFSET_PAIR -> addRelative(base, in.uleb(), in.uleb(), ranges);
        case RLE_STARTX_ENDX -> add(indexedAddress(in.uleb()), indexedAddress(in.uleb()), ranges);
        case RLE_START_END -> add(in.unsigned(size), in.unsigned(size), ranges);
        case RLE_STARTX_LENGTH, RLE_START_LENGTH -> {
          long start = kind == RLE_START_LENGTH ? in.unsigned(size) : indexedAddress(in.uleb());
          add(start, start + in.uleb(), ranges);
        }
        default -> throw in.error("a list of ranges has an entry of the unknown kind " + kind);
      }
    }
  }

  private void addRelative(long base, long start, long end, List<AddressRange> ranges) {
    // lld gives discarded code one of the two largest addresses, from which offsets would wrap.
    if (Unsigned.less(base, largestAddress() - 1)) {
      add(base + start, base + end, ranges);
    }
  }

  private long largestAddress() {
    return -1L >>> (64 - 8 * encoding.addressSize());
  }

  private static void add(long start, long end, List<AddressRange> ranges) {
    if (Unsigned.less(start, end)) {
      ranges.add(new AddressRange(start, end));
    }
  }
}
