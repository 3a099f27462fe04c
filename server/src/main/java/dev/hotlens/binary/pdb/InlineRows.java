package dev.hotlens.binary.pdb;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs the "binary annotations" of an inlined call, a small program that gives its rows. */
final class InlineRows {
  private static final int END = 0;
  private static final int CODE_OFFSET = 1;
  private static final int CHANGE_CODE_OFFSET = 3;
  private static final int CHANGE_CODE_LENGTH = 4;
  private static final int CHANGE_FILE = 5;
  private static final int CHANGE_LINE_OFFSET = 6;
  private static final int CHANGE_COLUMN_START = 9;
  private static final int CHANGE_CODE_AND_LINE_OFFSET = 11;
  private static final int CHANGE_CODE_LENGTH_AND_OFFSET = 12;
  private static final int LAST_OPERATION = 13;

  private final List<Row> rows = new ArrayList<>();
  private final AddressRange host;
  private long address;
  private SourceFile file;
  private int line;
  private int column;

  private InlineRows(AddressRange host, Row declaration) {
    this.host = host;
    address = host.start();
    file = declaration.file();
    line = declaration.line();
  }

  /** Addresses count from the start of the out-of-line function, and lines from the declaration. */
  static List<Row> read(
      Cursor annotations, AddressRange host, Row declaration, ModuleLines module) {
    var program = new InlineRows(host, declaration);
    program.run(annotations.at(0), module);
    program.rows.sort(Comparator.comparingLong(Row::start));
    return program.rows;
  }

  private void run(Cursor in, ModuleLines module) {
    while (in.hasMore() && in.peek() != END) {
      int operation = number(in);
      if (operation > LAST_OPERATION) {
        throw in.error("an inlined call has the unknown annotation " + operation);
      }
      int operand = number(in);
      switch (operation) {
        case CODE_OFFSET -> address = host.start() + operand;
        case CHANGE_CODE_OFFSET -> startRow(operand);
        case CHANGE_CODE_LENGTH -> {
          address += operand;
          endRow(address);
        }
        case CHANGE_FILE -> file = module.file(operand, in);
        case CHANGE_LINE_OFFSET -> line += signed(operand);
        case CHANGE_COLUMN_START -> column = operand;
        case CHANGE_CODE_AND_LINE_OFFSET -> {
          line += signed(operand >>> 4);
          startRow(operand & 0xf);
        }
        case CHANGE_CODE_LENGTH_AND_OFFSET -> {
          startRow(number(in));
          endRow(address + operand);
        }
        default -> {}
      }
    }
  }

  private void startRow(int distance) {
    address += distance;
    endRow(address);
    rows.add(new Row(address, host.end(), file, Math.max(0, line), column));
  }

  /** Ends the last row here, unless it has ended before. */
  private void endRow(long end) {
    int last = rows.size() - 1;
    if (last >= 0 && end < rows.get(last).end()) {
      rows.set(last, rows.get(last).endingAt(end));
    }
  }

  /** One, two or four bytes, the highest first; the top bits of the first tell which. */
  private static int number(Cursor in) {
    int first = in.u8();
    if (first < 0x80) {
      return first;
    }
    return first < 0xc0
        ? (first & 0x3f) << 8 | in.u8()
        : (first & 0x1f) << 24 | in.u8() << 16 | in.u8() << 8 | in.u8();
  }

  private static int signed(int number) {
    return (number & 1) == 0 ? number >>> 1 : -(number >>> 1);
  }
}
