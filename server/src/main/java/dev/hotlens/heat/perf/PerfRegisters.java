package dev.hotlens.heat.perf;

import dev.hotlens.binary.unwind.Machine;
import dev.hotlens.binary.unwind.Unwinder;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.UserState;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Translates perf's numbers for registers, those of asm/perf_regs.h, to DWARF's. */
final class PerfRegisters {
  static final int AARCH64_LINK = 30;

  /** By perf's number. The flags and the segment registers are left out. */
  private static final int[] X86_64 = {
    0, 3, 2, 1, 4, 5, 6, 7, 16, -1, -1, -1, -1, -1, -1, -1, 8, 9, 10, 11, 12, 13, 14, 15
  };

  /** The numbers agree, up to that of SVE's vector length. */
  private static final int[] AARCH64 = IntStream.rangeClosed(0, 46).toArray();

  private static final long X86_64_SP_AND_IP = 3L << 7;
  private static final long AARCH64_SP_AND_PC = 3L << 31;
  private static final long X86_64_DEFAULT_MASK = 0xff0fff;
  private static final long AARCH64_DEFAULT_MASK = 0x1ffffffffL;
  private static final long AARCH64_VECTOR_LENGTH = 1L << 46;

  private PerfRegisters() {}

  /**
   * Null for another processor. A file that was cut short tells it only by its set of registers.
   */
  static @Nullable Machine machineOf(String architecture, Event event) {
    long mask = event.userRegisters() & ~AARCH64_VECTOR_LENGTH;
    return switch (architecture) {
      case "x86_64" -> Machine.X86_64;
      case "aarch64", "arm64" -> Machine.AARCH64;
      case "" ->
          mask == X86_64_DEFAULT_MASK
              ? Machine.X86_64
              : mask == AARCH64_DEFAULT_MASK ? Machine.AARCH64 : null;
      default -> null;
    };
  }

  /** False if the sample lacks the stack pointer or the program counter of 64-bit code. */
  static boolean load(UserState user, Machine machine, Unwinder unwinder) {
    int[] numbers = machine == Machine.X86_64 ? X86_64 : AARCH64;
    long needed = machine == Machine.X86_64 ? X86_64_SP_AND_IP : AARCH64_SP_AND_PC;
    if (!user.is64Bit() || (user.registerMask() & needed) != needed) {
      return false;
    }
    unwinder.clearRegisters();
    for (long left = user.registerMask(); left != 0; left &= left - 1) {
      int number = Long.numberOfTrailingZeros(left);
      if (number < numbers.length && numbers[number] >= 0) {
        unwinder.setRegister(numbers[number], user.register(number));
      }
    }
    return true;
  }
}
