package dev.hotlens.binary.code;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.dec.Decoder;
import com.github.icedland.iced.x86.fmt.Formatter;
import com.github.icedland.iced.x86.fmt.FormatterOptions;
import com.github.icedland.iced.x86.fmt.MemorySizeOptions;
import com.github.icedland.iced.x86.fmt.StringOutput;
import com.github.icedland.iced.x86.fmt.gas.GasFormatter;
import com.github.icedland.iced.x86.fmt.intel.IntelFormatter;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.object.Architecture;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** Decodes x86 and x86-64 with iced-x86. */
final class X86Disassembler implements Disassembler {
  private static final int MNEMONIC_WIDTH = 8;

  private final ObjectFile object;
  private final AddressNames names;
  private final Formatter formatter;

  X86Disassembler(ObjectFile object, AddressNames names, boolean attSyntax) {
    this.object = object;
    this.names = names;
    formatter = attSyntax ? new GasFormatter() : new IntelFormatter();
    // As objdump and the compilers write it.
    FormatterOptions options = formatter.getOptions();
    options.setHexPrefix("0x");
    options.setHexSuffix("");
    options.setUppercaseHex(false);
    options.setBranchLeadingZeros(false);
    options.setShowBranchSize(false);
    options.setRipRelativeAddresses(true);
    options.setSpaceAfterOperandSeparator(true);
    options.setFirstOperandCharIndex(MNEMONIC_WIDTH);
    options.setMemorySizeOptions(MemorySizeOptions.ALWAYS);
  }

  @Override
  public List<Instruction> decode(AddressRange range, Monitor monitor) {
    long size = Unsigned.min(range.end() - range.start(), Limits.MAX_PIECE_BYTES);
    Cursor in = object.bytesAt(range.start(), (int) size);
    byte[] code = Arrays.copyOfRange(in.array(), in.arrayIndex(), in.arrayIndex() + in.size());
    var decoder =
        new Decoder(object.architecture() == Architecture.X86 ? 32 : 64, code, range.start());
    List<Instruction> instructions = new ArrayList<>();
    while (Unsigned.less(decoder.getIP() - range.start(), code.length)) {
      monitor.checkCancelled();
      com.github.icedland.iced.x86.Instruction decoded = decoder.decode();
      if (decoded.getLength() == 0) {
        break;
      }
      instructions.add(describe(decoded, range));
    }
    return instructions;
  }

  private Instruction describe(
      com.github.icedland.iced.x86.Instruction decoded, AddressRange listed) {
    int flow = decoded.getFlowControl();
    boolean jumps =
        flow == FlowControl.CONDITIONAL_BRANCH || flow == FlowControl.UNCONDITIONAL_BRANCH;
    long target = decoded.getNearBranchTarget();
    String name = null;
    if (jumps || decoded.isCallNear()) {
      name = names.ofTarget(target, listed, !jumps);
    } else if (decoded.isIPRelativeMemoryOperand()) {
      name = names.ofMemory(decoded.ipRelativeMemoryAddress());
    }
    var text = new StringOutput();
    formatter.format(decoded, text);
    return new Instruction(
        decoded.getIP(),
        text + (name == null ? "" : " <" + name + ">"),
        jumps ? OptionalLong.of(target) : OptionalLong.empty());
  }
}
