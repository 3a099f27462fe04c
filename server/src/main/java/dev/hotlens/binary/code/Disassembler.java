package dev.hotlens.binary.code;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import java.util.List;

/** Turns the code of one binary into text. */
public interface Disassembler {
  /** By ascending address. The range starts at an instruction. */
  List<Instruction> decode(AddressRange range, Monitor monitor);

  /**
   * The one for the binary's processor.
   *
   * @param symbols of the binary, or of its debug file if it is stripped
   * @param attSyntax in place of Intel's; only x86 has a choice
   */
  static Disassembler of(
      ObjectFile object, SymbolTable symbols, boolean attSyntax, Environment environment) {
    var names = new AddressNames(object, symbols);
    return switch (object.architecture()) {
      case X86, X86_64 -> new X86Disassembler(object, names, attSyntax);
      case ARM, AARCH64, OTHER -> new Objdump(object, names, environment);
    };
  }
}
