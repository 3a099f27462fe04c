package dev.hotlens.binary.unwind;

import dev.hotlens.binary.object.ObjectFile;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A processor whose stacks can be unwound, with the DWARF numbers of its special registers. */
public enum Machine {
  X86_64(7, 6, 16, 16),
  AARCH64(31, 29, 30, 32);

  /** Registers with higher numbers hold no addresses, and are ignored. */
  static final int REGISTERS = 64;

  final int stackPointer;
  final int framePointer;

  /** On x86-64 this is no real register, only a column of the table. */
  final int returnAddress;

  final int programCounter;

  Machine(int stackPointer, int framePointer, int returnAddress, int programCounter) {
    this.stackPointer = stackPointer;
    this.framePointer = framePointer;
    this.returnAddress = returnAddress;
    this.programCounter = programCounter;
  }

  /** Null for any other processor, and for 32-bit or big-endian code. */
  static @Nullable Machine of(ObjectFile object) {
    if (object.pointerSize() != 8 || !object.byteOrder().equals(ByteOrder.LITTLE_ENDIAN)) {
      return null;
    }
    return switch (object.architecture()) {
      case X86_64 -> X86_64;
      case AARCH64 -> AARCH64;
      default -> null;
    };
  }
}
