package dev.hotlens.binary.dwarf;

import dev.hotlens.io.Cursor;

/** How a unit or a line table stores its values, by DW_FORM. */
record Encoding(int version, int offsetSize, int addressSize) {
  static final int ADDR = 0x01;
  static final int BLOCK2 = 0x03;
  static final int BLOCK4 = 0x04;
  static final int DATA2 = 0x05;
  static final int DATA4 = 0x06;
  static final int DATA8 = 0x07;
  static final int STRING = 0x08;
  static final int BLOCK = 0x09;
  static final int BLOCK1 = 0x0a;
  static final int DATA1 = 0x0b;
  static final int FLAG = 0x0c;
  static final int SDATA = 0x0d;
  static final int STRP = 0x0e;
  static final int UDATA = 0x0f;
  static final int REF_ADDR = 0x10;
  static final int REF1 = 0x11;
  static final int REF2 = 0x12;
  static final int REF4 = 0x13;
  static final int REF8 = 0x14;
  static final int REF_UDATA = 0x15;
  static final int INDIRECT = 0x16;
  static final int SEC_OFFSET = 0x17;
  static final int EXPRLOC = 0x18;
  static final int FLAG_PRESENT = 0x19;
  static final int STRX = 0x1a;
  static final int ADDRX = 0x1b;
  static final int REF_SUP4 = 0x1c;
  static final int STRP_SUP = 0x1d;
  static final int DATA16 = 0x1e;
  static final int LINE_STRP = 0x1f;
  static final int REF_SIG8 = 0x20;
  static final int IMPLICIT_CONST = 0x21;
  static final int LOCLISTX = 0x22;
  static final int RNGLISTX = 0x23;
  static final int REF_SUP8 = 0x24;
  static final int STRX1 = 0x25;
  static final int STRX2 = 0x26;
  static final int STRX3 = 0x27;
  static final int STRX4 = 0x28;
  static final int ADDRX1 = 0x29;
  static final int ADDRX2 = 0x2a;
  static final int ADDRX3 = 0x2b;
  static final int ADDRX4 = 0x2c;
  static final int GNU_ADDR_INDEX = 0x1f01;
  static final int GNU_STR_INDEX = 0x1f02;
  static final int GNU_REF_ALT = 0x1f20;
  static final int GNU_STRP_ALT = 0x1f21;

  static final int VARIABLE_SIZE = -1;

  private static final long DWARF64 = 0xffff_ffffL;

  /** Reads the length with which a unit or table starts. It took 12 bytes in DWARF64, else 4. */
  static long readLength(Cursor in) {
    long length = in.u32();
    return length == DWARF64 ? in.u64() : length;
  }

  static int readVersion(Cursor in) {
    int version = in.u16();
    if (version < 2 || version > 5) {
      throw in.error(
          "DWARF version " + version + " is not supported",
          "Build with -gdwarf-5, or copy the file again if it is damaged");
    }
    return version;
  }

  static boolean isStringIndex(int form) {
    return form == STRX || form == GNU_STR_INDEX || (form >= STRX1 && form <= STRX4);
  }

  static boolean isString(int form) {
    return form == STRING
        || form == STRP
        || form == LINE_STRP
        || form == STRP_SUP
        || form == GNU_STRP_ALT
        || isStringIndex(form);
  }

  static boolean isAddressIndex(int form) {
    return form == ADDRX || form == GNU_ADDR_INDEX || (form >= ADDRX1 && form <= ADDRX4);
  }

  static boolean isWithinUnit(int form) {
    return form >= REF1 && form <= REF_UDATA;
  }

  static boolean isIntoSupplement(int form) {
    return form == GNU_REF_ALT || form == REF_SUP4 || form == REF_SUP8;
  }

  int sizeOf(int form) {
    return switch (form) {
      case FLAG_PRESENT, IMPLICIT_CONST -> 0;
      case DATA1, FLAG, REF1, STRX1, ADDRX1 -> 1;
      case DATA2, REF2, STRX2, ADDRX2 -> 2;
      case STRX3, ADDRX3 -> 3;
      case DATA4, REF4, REF_SUP4, STRX4, ADDRX4 -> 4;
      case DATA8, REF8, REF_SIG8, REF_SUP8 -> 8;
      case DATA16 -> 16;
      case ADDR -> addressSize;
      case REF_ADDR -> version == 2 ? addressSize : offsetSize;
      case STRP, LINE_STRP, SEC_OFFSET, STRP_SUP, GNU_REF_ALT, GNU_STRP_ALT -> offsetSize;
      default -> VARIABLE_SIZE;
    };
  }

  /** A number or, for a string or block that stands in line, the position of its first byte. */
  long read(Cursor in, int form) {
    return switch (form) {
      case DATA1, FLAG, REF1, STRX1, ADDRX1 -> in.u8();
      case DATA2, REF2, STRX2, ADDRX2 -> in.u16();
      case DATA4, REF4 -> in.u32();
      case FLAG_PRESENT -> 1;
      case UDATA, REF_UDATA, STRX, ADDRX, LOCLISTX, RNGLISTX, GNU_ADDR_INDEX, GNU_STR_INDEX ->
          in.uleb();
      case SDATA -> in.sleb();
      case STRING -> {
        int start = in.position();
        in.skipCString();
        yield start;
      }
      case BLOCK1 -> block(in, in.u8());
      case BLOCK2 -> block(in, in.u16());
      case BLOCK4 -> block(in, in.u32());
      case BLOCK, EXPRLOC -> block(in, in.uleb());
      case DATA16 -> block(in, 16);
      default -> {
        int size = sizeOf(form);
        if (size <= 0) {
          throw in.error("the attribute form 0x%x is not known".formatted(form));
        }
        yield in.unsigned(size);
      }
    };
  }

  private static long block(Cursor in, long length) {
    int start = in.position();
    in.skip(length);
    return start;
  }
}
