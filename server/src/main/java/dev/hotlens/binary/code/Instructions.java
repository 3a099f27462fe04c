package dev.hotlens.binary.code;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.Architecture;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The instructions of an x86-64 or AArch64 binary, found by one sweep that restarts at each
 * function.
 */
public final class Instructions {
  private static final Flow[] FLOWS = Flow.values();

  /** For each byte of a section: 0, or the length and above it the flow of what starts there. */
  private record Swept(long address, byte[] starts) {}

  private final List<Swept> sections = new ArrayList<>();

  public Instructions(Binary binary, Monitor monitor) {
    ObjectFile object = binary.object();
    if (object.architecture() != Architecture.X86_64
        && object.architecture() != Architecture.AARCH64) {
      throw new BadInputException(
          binary.file().name(),
          "it is neither for x86-64 nor for AArch64",
          "Use llvm-profgen for other processors");
    }
    for (Section section : object.sections()) {
      if (section.executable() && section.hasBytes()) {
        monitor.checkCancelled();
        byte[] code = object.read(section).array();
        sections.add(
            new Swept(
                section.address(),
                object.architecture() == Architecture.AARCH64
                    ? sweepArm(code)
                    : sweepX86(code, section, binary.symbols())));
      }
    }
  }

  private static byte[] sweepX86(byte[] code, Section section, SymbolTable symbols) {
    var entries = new BitSet();
    symbols.functions().stream()
        .filter(symbol -> section.holds(symbol.address()))
        .forEach(symbol -> entries.set((int) (symbol.address() - section.address())));
    entries.set(code.length);
    byte[] starts = new byte[code.length];
    var decoder = new X86Decoder(code);
    int stop = 0;
    for (int at = 0; at < code.length; ) {
      stop = at < stop ? stop : entries.nextSetBit(at + 1);
      int length = Math.min(decoder.decode(at), stop - at);
      starts[at] = (byte) (decoder.flow().ordinal() << 4 | length);
      at += length;
    }
    return starts;
  }

  private static byte[] sweepArm(byte[] code) {
    byte[] starts = new byte[code.length];
    ByteBuffer words = ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at + 4 <= code.length; at += 4) {
      starts[at] = (byte) (armFlow(words.getInt(at)).ordinal() << 4 | 4);
    }
    return starts;
  }

  private static Flow armFlow(int word) {
    if ((word & 0x7c000000) == 0x14000000) {
      return word < 0 ? Flow.CALL : Flow.JUMP;
    }
    // A branch to a register, with or without pointer authentication.
    return (word & 0xfe000000) != 0xd6000000
        ? Flow.FALLS_THROUGH
        : switch (word >> 21 & 7) {
          case 0 -> Flow.JUMP;
          case 1 -> Flow.CALL;
          default -> Flow.RETURN;
        };
  }

  /** 0 if no instruction starts there. */
  public int lengthAt(long address) {
    return startAt(address) & 15;
  }

  public Flow flowAt(long address) {
    return FLOWS[startAt(address) >> 4];
  }

  /** The instruction that ends at the address; the address itself if none does. */
  public long before(long address) {
    for (int length = 1; length <= X86Decoder.MAX_LENGTH; length++) {
      if (lengthAt(address - length) == length) {
        return address - length;
      }
    }
    return address;
  }

  /** Whether a processor can get from one instruction to the other without a taken branch. */
  public boolean isStraight(long first, long last) {
    long at = first;
    while (Unsigned.less(at, last) && lengthAt(at) != 0 && flowAt(at) == Flow.FALLS_THROUGH) {
      at += lengthAt(at);
    }
    return at == last && lengthAt(last) != 0;
  }

  private int startAt(long address) {
    for (Swept section : sections) {
      if (Unsigned.less(address - section.address, section.starts.length)) {
        return section.starts[(int) (address - section.address)];
      }
    }
    return 0;
  }
}
