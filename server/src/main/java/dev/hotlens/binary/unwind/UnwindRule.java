package dev.hotlens.binary.unwind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How to get from the frame at one address to its caller's. Nearly every rule is a register plus an
 * offset for the CFA and a few slots of the stack, and those are kept as plain numbers.
 */
public final class UnwindRule {
  /** For an address that nothing describes. */
  public static final UnwindRule UNKNOWN = new UnwindRule(new RuleRow(), 0, false);

  static final int REGISTER_BITS = 6;

  /** A register that is recovered in a less common way than from a slot of the stack. */
  record Unusual(int register, Recovery recovery) {}

  final Recovery cfa;

  /** Each is an offset from the CFA, shifted left, with the number of the register saved there. */
  final int[] slots;

  final List<Unusual> unusual;
  final int returnColumn;
  final boolean outermost;
  final boolean signedReturnAddress;
  private final boolean signalFrame;

  UnwindRule(RuleRow row, int returnColumn, boolean signalFrame) {
    int[] found = new int[Machine.REGISTERS];
    int count = 0;
    List<Unusual> others = new ArrayList<>();
    for (int register = 0; register < Machine.REGISTERS; register++) {
      Recovery recovery = row.registers[register];
      if (recovery == null) {
        continue;
      }
      int slot = (int) recovery.offset() << REGISTER_BITS | register;
      if (recovery.kind() == Recovery.Kind.AT_CFA && slot >> REGISTER_BITS == recovery.offset()) {
        found[count++] = slot;
      } else {
        others.add(new Unusual(register, recovery));
      }
    }
    Recovery returnAddress = row.registers[returnColumn];
    this.cfa = row.cfa;
    this.slots = Arrays.copyOf(found, count);
    this.unusual = List.copyOf(others);
    this.returnColumn = returnColumn;
    this.outermost = returnAddress != null && returnAddress.kind() == Recovery.Kind.UNDEFINED;
    this.signedReturnAddress = row.signedReturnAddress;
    this.signalFrame = signalFrame;
  }

  /** For code that keeps a frame pointer but has no tables, as just-in-time compilers make. */
  public static UnwindRule byFramePointer(Machine machine) {
    RuleRow row =
        new RuleRow()
            .cfa(machine.framePointer, 16)
            .set(machine.framePointer, Recovery.atCfa(-16))
            .set(machine.returnAddress, Recovery.atCfa(-8));
    row.signedReturnAddress = machine == Machine.AARCH64;
    return new UnwindRule(row, machine.returnAddress, false);
  }

  /** Whether this is the code that a signal handler returns to, which nothing really called. */
  public boolean isSignalFrame() {
    return signalFrame;
  }

  /** Whether the return address is still in AArch64's link register, as in a leaf function. */
  public boolean returnsThroughLinkRegister() {
    for (int slot : slots) {
      if ((slot & (Machine.REGISTERS - 1)) == returnColumn) {
        return false;
      }
    }
    return returnColumn == Machine.AARCH64.returnAddress && unusual.isEmpty();
  }
}
