package dev.hotlens.binary.unwind;

import org.jspecify.annotations.Nullable;

/** One row of DWARF's call frame table, while its instructions are still changing it. */
final class RuleRow {
  Recovery cfa = Recovery.UNDEFINED;

  /** By DWARF number; null for a register that the function has left as it was. */
  final @Nullable Recovery[] registers = new Recovery[Machine.REGISTERS];

  /** AArch64's pointer authentication has put a signature in the return address's high bits. */
  boolean signedReturnAddress;

  RuleRow cfa(int register, long offset) {
    cfa = Recovery.register(register, offset);
    return this;
  }

  RuleRow set(long register, @Nullable Recovery recovery) {
    if (register >= 0 && register < registers.length) {
      registers[(int) register] = recovery;
    }
    return this;
  }

  @Nullable Recovery get(long register) {
    return register >= 0 && register < registers.length ? registers[(int) register] : null;
  }

  void copyFrom(RuleRow other) {
    cfa = other.cfa;
    signedReturnAddress = other.signedReturnAddress;
    System.arraycopy(other.registers, 0, registers, 0, registers.length);
  }

  RuleRow copy() {
    var copy = new RuleRow();
    copy.copyFrom(this);
    return copy;
  }

  /** Whether the frame pointer leads to the caller's frame pointer and the return address. */
  boolean hasFrameRecord(Machine machine) {
    Recovery saved = registers[machine.framePointer];
    if (saved == null) {
      return false;
    }
    if (machine == Machine.AARCH64) {
      // gcc keeps the CFA on the stack pointer, so the pair of saved registers is the only sign.
      Recovery link = registers[machine.returnAddress];
      return link != null
          && saved.kind() == Recovery.Kind.AT_CFA
          && link.offset() == saved.offset() + 8;
    }
    // gcc describes a frame that it has realigned by expressions on the frame pointer.
    return saved.kind() == Recovery.Kind.AT_EXPRESSION
        || (cfa.kind() == Recovery.Kind.REGISTER && cfa.register() == machine.framePointer);
  }
}
