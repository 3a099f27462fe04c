package dev.hotlens.remarks;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** LLVM's container of blocks and records, as far as remarks use it: blocks do not nest. */
final class Bitstream {
  private static final int WINDOW_BYTES = 1 << 16;
  private static final int TOP_LEVEL_WIDTH = 2;
  private static final int MAX_OPERANDS = 1 << 10;
  private static final int BLOCK_INFO = 0;
  private static final int SET_BLOCK_ID = 1;

  private static final int END_BLOCK = 0;
  private static final int ENTER_BLOCK = 1;
  private static final int DEFINE_ABBREVIATION = 2;
  private static final int UNABBREVIATED = 3;

  private static final int LITERAL = 0;
  private static final int FIXED = 1;
  private static final int VBR = 2;
  private static final int BLOB = 5;

  /** How an abbreviation stores one operand; the value is a literal or a width. */
  private record Operand(int encoding, long value) {}

  private final InputFile file;
  private final Map<Long, List<List<Operand>>> sharedAbbreviations = new HashMap<>();
  private final List<List<Operand>> abbreviations = new ArrayList<>();
  private final LongArrayList record = new LongArrayList();
  private byte[] blob = new byte[0];
  private byte[] window = new byte[0];
  private long windowOffset;
  private long bit = Integer.SIZE;
  private long block;
  private long describedBlock;
  private long blockEnd;
  private int width;

  /** Starts after the magic number. */
  Bitstream(InputFile file) {
    this.file = file;
  }

  /** Leaves the current block, and enters the next. Returns its id, or -1 at the end. */
  long nextBlock() {
    bit = Math.max(bit, blockEnd);
    while (bit / Byte.SIZE < file.size()) {
      if (fixed(TOP_LEVEL_WIDTH) != ENTER_BLOCK) {
        throw error("expected the start of a block");
      }
      block = vbr(8);
      width = width(vbr(4));
      align();
      long words = fixed(Integer.SIZE);
      file.checkRange(bit / Byte.SIZE, words * Integer.BYTES, "a block");
      blockEnd = bit + words * Integer.SIZE;
      abbreviations.clear();
      if (block != BLOCK_INFO) {
        return block;
      }
      while (nextRecord()) {
        describedBlock = code() == SET_BLOCK_ID ? operand(0) : describedBlock;
      }
      bit = blockEnd;
    }
    return -1;
  }

  /** False at the end of the block. */
  boolean nextRecord() {
    record.clear();
    while (bit < blockEnd) {
      long id = fixed(width);
      if (id == END_BLOCK) {
        return false;
      } else if (id == DEFINE_ABBREVIATION) {
        (block == BLOCK_INFO
                ? sharedAbbreviations.computeIfAbsent(describedBlock, key -> new ArrayList<>())
                : abbreviations)
            .add(readAbbreviation());
      } else if (id == UNABBREVIATED) {
        record.add(vbr(6));
        for (int left = count(vbr(6)); left > 0; left--) {
          record.add(vbr(6));
        }
        return true;
      } else {
        abbreviation(id - UNABBREVIATED - 1).forEach(this::readOperand);
        return true;
      }
    }
    throw error("a block runs past its stated length");
  }

  long code() {
    return operand(-1);
  }

  long operand(int index) {
    if (index + 1 >= record.size()) {
      throw error("a record has too few operands");
    }
    return record.get(index + 1);
  }

  /** Of the last record that had one. */
  byte[] blob() {
    return blob;
  }

  private List<Operand> abbreviation(long index) {
    List<List<Operand>> shared = sharedAbbreviations.getOrDefault(block, List.of());
    if (index < 0 || index >= shared.size() + abbreviations.size()) {
      throw error("a record has an abbreviation that is not defined");
    }
    return index < shared.size()
        ? shared.get((int) index)
        : abbreviations.get((int) index - shared.size());
  }

  private List<Operand> readAbbreviation() {
    List<Operand> operands = new ArrayList<>();
    for (int left = count(vbr(5)); left > 0; left--) {
      boolean isLiteral = fixed(1) == 1;
      int encoding = isLiteral ? LITERAL : (int) fixed(3);
      if (!isLiteral && encoding != FIXED && encoding != VBR && encoding != BLOB) {
        throw error("an abbreviation has encoding " + encoding + ", which remarks do not use");
      }
      operands.add(
          new Operand(encoding, isLiteral ? vbr(8) : encoding == BLOB ? 0 : width(vbr(5))));
    }
    return operands;
  }

  private void readOperand(Operand operand) {
    switch (operand.encoding) {
      case LITERAL -> record.add(operand.value);
      case FIXED -> record.add(fixed((int) operand.value));
      case VBR -> record.add(vbr((int) operand.value));
      default -> {
        long length = vbr(6);
        align();
        blob = file.read(bit / Byte.SIZE, length, "a blob").array();
        bit += length * Byte.SIZE;
        align();
      }
    }
  }

  private int width(long bits) {
    if (bits < 1 || bits > Integer.SIZE) {
      throw error("a field is " + bits + " bits wide");
    }
    return (int) bits;
  }

  private int count(long operands) {
    if (operands < 0 || operands > MAX_OPERANDS) {
      throw Limits.exceeded(file.name(), place() + "the number of operands", MAX_OPERANDS);
    }
    return (int) operands;
  }

  private long vbr(int chunkBits) {
    long more = 1L << (chunkBits - 1);
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += Math.max(1, chunkBits - 1)) {
      long chunk = fixed(chunkBits);
      value |= (chunk & (more - 1)) << shift;
      if ((chunk & more) == 0) {
        return value;
      }
    }
    throw error("a number has more than 64 bits");
  }

  private long fixed(int bits) {
    long first = bit / Byte.SIZE;
    int skipped = (int) (bit % Byte.SIZE);
    int bytes = (skipped + bits + Byte.SIZE - 1) / Byte.SIZE;
    if (first < windowOffset || first + bytes > windowOffset + window.length) {
      long length = Math.max(bytes, Math.min(WINDOW_BYTES, file.size() - first));
      window = file.read(first, length, "a record").array();
      windowOffset = first;
    }
    long value = 0;
    for (int i = 0; i < bytes; i++) {
      value |= (window[(int) (first - windowOffset) + i] & 0xffL) << (i * Byte.SIZE);
    }
    bit += bits;
    return (value >>> skipped) & ((1L << bits) - 1);
  }

  private void align() {
    bit = (bit + Integer.SIZE - 1) & -Integer.SIZE;
  }

  private String place() {
    return "at 0x" + Long.toHexString(bit / Byte.SIZE) + ": ";
  }

  BadInputException error(String problem) {
    return new BadInputException(file.name(), place() + problem, RemarkFormat.REBUILD);
  }
}
