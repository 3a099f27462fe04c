package dev.hotlens.binary.unwind;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;

/** A CIE: what the entries of many functions share. */
final class CommonEntry {
  private static final int FORMAT_MASK = 0x0f;
  private static final int BASE_MASK = 0x70;
  private static final int PC_RELATIVE = 0x10;
  private static final int OMITTED = 0xff;

  final long codeAlignment;
  final long dataAlignment;
  final int returnColumn;
  final boolean signalFrame;
  final boolean hasAugmentationData;

  /** The row that each function starts with. */
  final RuleRow initialRow;

  private int addressEncoding;

  /** {@code in} holds the entry from its version to its end. */
  CommonEntry(Cursor in) {
    int version = in.u8();
    if (version != 1 && version != 3 && version != 4) {
      throw in.error("version " + version + " of call frame information is not known");
    }
    String augmentation = in.cString();
    if (version == 4) {
      in.skip(2); // The sizes of an address and of a segment selector.
    }
    codeAlignment = in.uleb();
    dataAlignment = in.sleb();
    long column = version == 1 ? in.u8() : in.uleb();
    if (column < 0 || column >= Machine.REGISTERS) {
      throw in.error("the return address is in no known register");
    }
    returnColumn = (int) column;
    signalFrame = augmentation.contains("S");
    hasAugmentationData = augmentation.startsWith("z");
    if (hasAugmentationData) {
      readAugmentation(augmentation, in.slice(in.uleb(), "augmentation data"));
    }
    initialRow = new FrameProgram(this, new RuleRow(), in, 0, 0).rowAt(-1);
  }

  private void readAugmentation(String letters, Cursor data) {
    for (int i = 1; i < letters.length(); i++) {
      switch (letters.charAt(i)) {
        case 'R' -> addressEncoding = data.u8();
        case 'L' -> data.skip(1);
        case 'P' -> readNumber(data, data.u8());
        default -> {} // The other letters in use have no data.
      }
    }
  }

  /** Reads an address of code. {@code origin} is where the cursor's first byte is loaded. */
  long readAddress(Cursor in, long origin) {
    int base = addressEncoding & BASE_MASK;
    if (base != 0 && base != PC_RELATIVE) {
      throw unknown(in, addressEncoding);
    }
    long here = origin + in.position();
    return readNumber(in, addressEncoding) + (base == PC_RELATIVE ? here : 0);
  }

  long readLength(Cursor in) {
    return readNumber(in, addressEncoding);
  }

  private static long readNumber(Cursor in, int encoding) {
    if (encoding == OMITTED) {
      return 0;
    }
    return switch (encoding & FORMAT_MASK) {
      case 0x0, 0x4, 0xc -> in.u64();
      case 0x1 -> in.uleb();
      case 0x2 -> in.u16();
      case 0x3 -> in.u32();
      case 0x9 -> in.sleb();
      case 0xa -> (short) in.u16();
      case 0xb -> in.s32();
      default -> throw unknown(in, encoding);
    };
  }

  private static BadInputException unknown(Cursor in, int encoding) {
    return in.error("the address encoding 0x" + Integer.toHexString(encoding) + " is not known");
  }
}
