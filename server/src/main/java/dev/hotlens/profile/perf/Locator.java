package dev.hotlens.profile.perf;

import dev.hotlens.profile.perf.AddressSpace.Mapping;
import dev.hotlens.profile.perf.Tasks.Spell;
import org.jspecify.annotations.Nullable;

/** Turns the addresses of one sample after another into {@link Location}s. */
final class Locator {
  private static final Spell<AddressSpace> NEVER = new Spell<>(1, 0, AddressSpace.EMPTY);

  private final Tasks tasks;
  private int pid = Tasks.UNNAMED;
  private Spell<AddressSpace> process = NEVER;
  private Spell<AddressSpace> kernel = NEVER;
  private @Nullable Mapping recent;

  Locator(Tasks tasks) {
    this.tasks = tasks;
  }

  void enter(int pid, long time) {
    if (pid != this.pid || !process.holds(time)) {
      this.pid = pid;
      process = tasks.spaceAround(pid, time);
      recent = null;
    }
    if (!kernel.holds(time)) {
      kernel = tasks.spaceAround(Tasks.KERNEL, time);
    }
  }

  AddressSpace processSpace() {
    return process.value();
  }

  AddressSpace kernelSpace() {
    return kernel.value();
  }

  long locate(long address, boolean inProcess) {
    return inProcess ? locateInProcess(address) : locate(address);
  }

  /** Looks among the process's mappings, and then the kernel's. */
  long locate(long address) {
    Mapping mapping = ownMapping(address);
    return locationIn(mapping != null ? mapping : kernel.value().find(address), address);
  }

  /**
   * For an address of the program. The kernel's mapping may reach to the end of memory, over such
   * pages as 32-bit Arm's helpers for programs, which are not the kernel's code.
   */
  long locateInProcess(long address) {
    return locationIn(ownMapping(address), address);
  }

  private @Nullable Mapping ownMapping(long address) {
    if (recent == null || !recent.holds(address)) {
      recent = process.value().find(address);
    }
    return recent;
  }

  private static long locationIn(@Nullable Mapping mapping, long address) {
    return mapping == null
        ? Location.of(Location.UNMAPPED, address)
        : Location.of(mapping.file(), address + mapping.bias());
  }
}
