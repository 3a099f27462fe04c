package dev.hotlens.binary.unwind;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Unsigned;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Set;

/** Rules for the code that toolchains leave out of their tables, told by its place and bytes. */
final class KnownCode {
  private static final Set<String> STUB_SECTIONS = Set.of(".plt", ".plt.sec", ".plt.got", ".iplt");
  private static final int STUB_BYTES = 16;
  private static final int ELF_ENTRY_OFFSET = 24;
  private static final int START_UP_BYTES = 128;

  // Both make the system call rt_sigreturn.
  private static final byte[] X86_SIGNAL_RETURN = HexFormat.of().parseHex("48c7c00f0000000f05");
  private static final byte[] ARM_SIGNAL_RETURN = HexFormat.of().parseHex("681180d2010000d4");

  private static final byte[] X86_BRANCH_TARGET = HexFormat.of().parseHex("f30f1efa");
  private static final byte[] X86_PUSH_FROM_MEMORY = HexFormat.of().parseHex("ff35");

  /** {@code push %rbp; mov %rsp, %rbp}. */
  private static final byte[] X86_PROLOGUE = HexFormat.of().parseHex("554889e5");

  private static final int X86_RETURN = 0xc3;

  /** The kernel's saved registers: their offset on the stack, and their DWARF numbers in order. */
  private static final int X86_CONTEXT_OFFSET = 40;

  private static final int[] X86_CONTEXT = {
    8, 9, 10, 11, 12, 13, 14, 15, 5, 4, 6, 3, 1, 0, 2, 7, 16
  };
  private static final int ARM_CONTEXT_OFFSET = 312;

  private final Binary binary;
  private final Machine machine;

  KnownCode(Binary binary, Machine machine) {
    this.binary = binary;
    this.machine = machine;
  }

  UnwindRule ruleAt(long address) {
    if (isSignalReturn(address)) {
      return signalFrame();
    }
    for (Section section : binary.object().sections()) {
      if (section.holds(address) && STUB_SECTIONS.contains(section.name())) {
        return stub(section, address);
      }
    }
    if (isStartUp(address)) {
      return new UnwindRule(
          new RuleRow().set(machine.returnAddress, Recovery.UNDEFINED),
          machine.returnAddress,
          false);
    }
    return machine == Machine.X86_64 ? byPrologue(address) : UnwindRule.UNKNOWN;
  }

  /** The few instructions at the entry point, of the dynamic loader above all, have no caller. */
  private boolean isStartUp(long address) {
    long entry = binary.file().read(ELF_ENTRY_OFFSET, 8, "the entry point").u64();
    return entry != 0 && Unsigned.less(address - entry, START_UP_BYTES);
  }

  /** The address is that of a sample, or the one before a return address. */
  boolean isSignalReturn(long address) {
    byte[] code = machine == Machine.X86_64 ? X86_SIGNAL_RETURN : ARM_SIGNAL_RETURN;
    int firstInstructionBytes = machine == Machine.X86_64 ? 7 : 4;
    return holds(address + 1, code)
        || holds(address, code)
        || holds(address - firstInstructionBytes, code);
  }

  private UnwindRule signalFrame() {
    RuleRow row = new RuleRow().cfa(machine.stackPointer, 0);
    if (machine == Machine.X86_64) {
      for (int i = 0; i < X86_CONTEXT.length; i++) {
        row.set(X86_CONTEXT[i], Recovery.atCfa(X86_CONTEXT_OFFSET + 8L * i));
      }
    } else {
      for (int register = 0; register <= machine.programCounter; register++) {
        row.set(register, Recovery.atCfa(ARM_CONTEXT_OFFSET + 8L * register));
      }
    }
    return new UnwindRule(row, machine.programCounter, true);
  }

  /** A stub only jumps, except that on its first call it pushes two words for the resolver. */
  private UnwindRule stub(Section section, long address) {
    long within = (address - section.address()) % STUB_BYTES;
    long entry = address - within;
    boolean lazy = section.name().equals(".plt");
    if (machine == Machine.AARCH64) {
      boolean afterPush = lazy && address > section.address() && address < section.address() + 32;
      return afterPush ? UnwindRule.UNKNOWN : frameless(0);
    }
    if (lazy && holds(entry, X86_PUSH_FROM_MEMORY)) {
      return frameless(within < 6 ? 16 : 24);
    }
    return frameless(lazy && within >= (holds(entry, X86_BRANCH_TARGET) ? 9 : 11) ? 16 : 8);
  }

  /** Assembly often has no tables; where it sets up a frame pointer, that is as good. */
  private UnwindRule byPrologue(long address) {
    long push = prologueOf(address);
    if (push == 0) {
      return UnwindRule.UNKNOWN;
    }
    // No call ends in the byte of a return, unless it goes back by a gigabyte.
    if (address <= push || binary.object().bytesAt(address, 1).peek() == X86_RETURN) {
      return frameless(8);
    }
    return address == push + 1 ? frameless(16) : UnwindRule.byFramePointer(machine);
  }

  /** The address of the function's {@code push %rbp}, or 0 if it has no such prologue. */
  private long prologueOf(long address) {
    Symbol function = machine == Machine.X86_64 ? binary.symbols().functionAt(address) : null;
    if (function == null) {
      return 0;
    }
    long start = function.address();
    long push = holds(start, X86_BRANCH_TARGET) ? start + X86_BRANCH_TARGET.length : start;
    return holds(push, X86_PROLOGUE) ? push : 0;
  }

  private UnwindRule frameless(int stackBytes) {
    RuleRow row = new RuleRow().cfa(machine.stackPointer, stackBytes);
    if (machine == Machine.X86_64) {
      row.set(machine.returnAddress, Recovery.atCfa(-8));
    }
    return new UnwindRule(row, machine.returnAddress, false);
  }

  private boolean holds(long address, byte[] code) {
    Cursor found = binary.object().bytesAt(address, code.length);
    return Arrays.equals(found.bytes(found.size()), code);
  }
}
