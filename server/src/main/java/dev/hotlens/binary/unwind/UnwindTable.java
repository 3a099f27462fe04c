package dev.hotlens.binary.unwind;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.Section;
import dev.hotlens.io.Lazy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The unwind rules of one binary, by link-time address. .debug_frame is read only if .eh_frame
 * lacks an address. Safe for any thread. Any method may throw {@link
 * dev.hotlens.io.BadInputException}.
 */
public final class UnwindTable {
  private final Machine machine;
  private final KnownCode knownCode;

  /** Go keeps frame pointers, but its tables do not say so. */
  private final boolean isGo;

  private final Lazy<Optional<FrameSection>> ehFrame;
  private final Lazy<Optional<FrameSection>> debugFrame;

  private UnwindTable(Machine machine, Binary code, Binary debug) {
    this.machine = machine;
    this.isGo = code.object().has(".go.buildinfo");
    this.knownCode = new KnownCode(code, machine);
    this.ehFrame = new Lazy<>(() -> readEhFrame(code));
    this.debugFrame =
        new Lazy<>(
            () ->
                Optional.ofNullable(debug.readSection(".debug_frame"))
                    .map(FrameSection::debugFrame));
  }

  /**
   * Null if the code is for no {@link Machine}.
   *
   * @param debug the same binary, or another file of its build that has the debug info
   */
  public static @Nullable UnwindTable of(Binary code, Binary debug) {
    Machine machine = Machine.of(code.object());
    return machine == null ? null : new UnwindTable(machine, code, debug);
  }

  public Machine machine() {
    return machine;
  }

  /** For a return address, ask for the byte before it. The caller caches the rule. */
  public UnwindRule ruleAt(long address) {
    FunctionEntry entry = find(address);
    if (entry == null) {
      return knownCode.ruleAt(address);
    }
    // Where AArch64's vDSO describes its signal frame, it leaves out the interrupted address.
    boolean vague = machine == Machine.AARCH64 && entry.common.signalFrame;
    return vague && knownCode.isSignalReturn(address)
        ? knownCode.ruleAt(address)
        : entry.ruleAt(address);
  }

  /**
   * Whether the tables show that the function at an address never sets up a frame pointer. A walk
   * by frame pointers then skips its caller, or goes astray.
   */
  public boolean lacksFramePointer(long address) {
    FunctionEntry entry = isGo ? null : find(address);
    return entry != null && !entry.hasFrameRecord(machine);
  }

  private @Nullable FunctionEntry find(long address) {
    FunctionEntry entry = ehFrame.get().map(section -> section.find(address)).orElse(null);
    return entry != null
        ? entry
        : debugFrame.get().map(section -> section.find(address)).orElse(null);
  }

  private static Optional<FrameSection> readEhFrame(Binary code) {
    Section section = code.object().section(".eh_frame");
    return section == null || !section.hasBytes()
        ? Optional.empty()
        : Optional.of(FrameSection.ehFrame(code.object().read(section), section.address()));
  }
}
