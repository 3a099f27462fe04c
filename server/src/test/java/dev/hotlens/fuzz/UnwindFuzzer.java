package dev.hotlens.fuzz;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.KernelSymbols;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.object.StubSymbols;
import dev.hotlens.binary.unwind.UnwindTable;
import dev.hotlens.binary.unwind.Unwinder;
import dev.hotlens.io.InputFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** .eh_frame, .debug_frame and PLT stubs. The input also serves as the stack that is unwound. */
public final class UnwindFuzzer {
  public static final List<String> SEEDS = List.of("fuzz-seeds/unwind-*", "recordings/bin/*");

  private static final int ADDRESSES_PER_SECTION = 64;
  private static final int MAX_SECTIONS = 8;
  private static final long STACK = 0x7ffc_0000_0000L;

  private UnwindFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    new KernelSymbols(bytes).functionAt(-1);
    Exercise.run(
        () -> {
          Binary binary = Binary.open(InputFile.of("input", bytes), List.of());
          UnwindTable table = UnwindTable.of(binary, binary);
          if (table != null) {
            var stubs = new StubSymbols(binary.object());
            binary.object().sections().stream()
                .filter(Section::executable)
                .limit(MAX_SECTIONS)
                .forEach(section -> unwindFrom(section, table, stubs, bytes));
          }
        });
  }

  private static void unwindFrom(Section code, UnwindTable table, StubSymbols stubs, byte[] stack) {
    var unwinder = new Unwinder(table.machine());
    for (int i = 0; i < ADDRESSES_PER_SECTION; i++) {
      long address = code.address() + i * Math.max(1, code.size() / ADDRESSES_PER_SECTION);
      for (int register = 0; register <= 32; register++) {
        unwinder.setRegister(register, STACK + 8);
      }
      unwinder.start(ByteBuffer.wrap(stack).order(ByteOrder.LITTLE_ENDIAN), 0, stack.length);
      Exercise.run(() -> stubs.stubAt(address));
      Exercise.run(() -> table.lacksFramePointer(address));
      Exercise.run(() -> unwinder.step(table.ruleAt(address)));
    }
  }
}
