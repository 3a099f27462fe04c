package dev.hotlens.binary.dwarf;

import com.carrotsearch.hppc.CharArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a line table, by recorded address. Immutable once built. */
final class LineTable {
  private static final int LNS_EXTENDED = 0;
  private static final int LNS_COPY = 1;
  private static final int LNS_ADVANCE_PC = 2;
  private static final int LNS_ADVANCE_LINE = 3;
  private static final int LNS_SET_FILE = 4;
  private static final int LNS_SET_COLUMN = 5;
  private static final int LNS_CONST_ADD_PC = 8;
  private static final int LNS_FIXED_ADVANCE_PC = 9;
  private static final int LNE_END_SEQUENCE = 1;
  private static final int LNE_SET_ADDRESS = 2;
  private static final int LNE_SET_DISCRIMINATOR = 4;

  /** Row {@code last} only marks the end. */
  private record Sequence(int first, int last) {}

  private final LineHeader header;
  private final LongArrayList addresses;
  private final IntArrayList files;
  private final IntArrayList lines;
  private final CharArrayList columns;
  private final IntArrayList discriminators;
  private final RangeMap<Sequence> sequences;

  /** By their start: the sequences of functions that the linker folded into one. */
  private final LongObjectHashMap<List<Sequence>> folded;

  /** Which of those applies, in a view for one function. */
  private final @Nullable Sequence preferred;

  /**
   * @param isKept whether the code of a sequence that starts at this address is in the program
   */
  LineTable(LineHeader header, Cursor program, java.util.function.LongPredicate isKept) {
    this.header = header;
    addresses = new LongArrayList();
    files = new IntArrayList();
    lines = new IntArrayList();
    columns = new CharArrayList();
    discriminators = new IntArrayList();
    folded = new LongObjectHashMap<>(0);
    preferred = null;
    var found = new RangeMap.Builder<Sequence>();
    var byStart = new LongObjectHashMap<Sequence>();
    while (program.hasMore()) {
      int first = addresses.size();
      boolean ended = readSequence(program);
      int last = addresses.size() - 1;
      if (ended && isKept.test(addresses.get(first))) {
        long start = addresses.get(first);
        var sequence = new Sequence(first, last);
        found.addBelow(start, addresses.get(last), sequence);
        Sequence earlier = byStart.put(start, sequence);
        if (earlier != null) {
          if (!folded.containsKey(start)) {
            folded.put(start, new ArrayList<>(List.of(earlier)));
          }
          folded.get(start).add(sequence);
        }
      }
    }
    sequences = found.build();
  }

  private LineTable(LineTable whole, Sequence preferred) {
    header = whole.header;
    addresses = whole.addresses;
    files = whole.files;
    lines = whole.lines;
    columns = whole.columns;
    discriminators = whole.discriminators;
    sequences = whole.sequences;
    folded = whole.folded;
    this.preferred = preferred;
  }

  /**
   * The table as it holds for the function that starts at this address. If several sequences start
   * there, its own is the one that starts soonest after its declaration.
   */
  LineTable forFunction(SourceFunction function, long start) {
    List<Sequence> candidates = folded.get(start);
    SourceFile home = function.file();
    if (candidates == null || home == null) {
      return this;
    }
    return candidates.stream()
        .filter(each -> lines.get(each.first()) >= function.line() && isIn(each, home))
        .min(Comparator.comparingInt(each -> lines.get(each.first())))
        .map(own -> new LineTable(this, own))
        .orElse(this);
  }

  private boolean isIn(Sequence sequence, SourceFile wanted) {
    SourceFile file = header.file(files.get(sequence.first()));
    return file != null && file.baseName().equals(wanted.baseName());
  }

  private @Nullable Sequence sequenceAt(long address) {
    return preferred != null
            && new AddressRange(addresses.get(preferred.first()), addresses.get(preferred.last()))
                .holds(address)
        ? preferred
        : sequences.get(address);
  }

  private boolean readSequence(Cursor in) {
    int firstSpecial = header.operandCounts.length + 1;
    long address = 0;
    int file = 1;
    int line = 1;
    long column = 0;
    int discriminator = 0;
    while (in.hasMore()) {
      int opcode = in.u8();
      if (opcode >= firstSpecial) {
        address += (long) ((opcode - firstSpecial) / header.lineRange) * header.instructionBytes;
        line += header.lineBase + (opcode - firstSpecial) % header.lineRange;
        opcode = LNS_COPY;
      }
      switch (opcode) {
        case LNS_COPY -> {
          addRow(address, file, line, column, discriminator);
          discriminator = 0;
        }
        case LNS_ADVANCE_PC -> address += in.uleb() * header.instructionBytes;
        case LNS_ADVANCE_LINE -> line += (int) in.sleb();
        case LNS_SET_FILE -> file = (int) in.uleb();
        case LNS_SET_COLUMN -> column = in.uleb();
        case LNS_CONST_ADD_PC ->
            address += (long) ((255 - firstSpecial) / header.lineRange) * header.instructionBytes;
        case LNS_FIXED_ADVANCE_PC -> address += in.u16();
        case LNS_EXTENDED -> {
          long length = in.uleb();
          long end = in.position() + length;
          in.need(length, "an instruction of a line table");
          int extended = length == 0 ? 0 : in.u8();
          if (extended == LNE_SET_ADDRESS) {
            address = in.unsigned((int) Math.min(8, length - 1));
          } else if (extended == LNE_SET_DISCRIMINATOR) {
            discriminator = (int) in.uleb();
          }
          in.seek(end);
          if (extended == LNE_END_SEQUENCE) {
            addRow(address, file, line, 0, 0);
            return true;
          }
        }
        default -> {
          for (int i = header.operandCounts[opcode - 1]; i > 0; i--) {
            in.uleb();
          }
        }
      }
    }
    return false;
  }

  private void addRow(long address, int file, int line, long column, int discriminator) {
    addresses.add(address);
    files.add(file);
    lines.add(Math.max(0, line));
    columns.add(column == (char) column ? (char) column : 0);
    discriminators.add(discriminator);
  }

  /** The last row at or before the address, as LLVM picks it; negative if no sequence covers it. */
  int rowAt(long address) {
    Sequence sequence = sequenceAt(address);
    if (sequence == null) {
      return -1;
    }
    int low = sequence.first();
    int high = sequence.last();
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if (Unsigned.less(address, addresses.get(middle))) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return low;
  }

  /** The first address after this one at which another row, or none, applies. */
  long nextChange(long address) {
    int row = rowAt(address);
    return row < 0 ? sequences.nextChange(address) : addresses.get(row + 1);
  }

  /** 0 if none is recorded, or it is past 65,535. */
  int column(int row) {
    return columns.get(row);
  }

  Frame frame(SourceFunction function, int row) {
    return row < 0
        ? new Frame(function, null, 0, 0)
        : new Frame(function, header.file(files.get(row)), lines.get(row), discriminators.get(row));
  }
}
