package dev.hotlens.profile.perf;

import dev.hotlens.profile.perf.AddressSpace.Mapping;
import org.jspecify.annotations.Nullable;

/** Turns the addresses of one sample after another into {@link Location}s. */
final class Locator {
  private final Tasks tasks;
  private AddressSpace space = AddressSpace.EMPTY;
  private long time;
  private @Nullable Mapping recent;

  Locator(Tasks tasks) {
    this.tasks = tasks;
  }

  void enter(int pid, long time) {
    this.space = tasks.space(pid, time);
    this.time = time;
    this.recent = null;
  }

  /** Looks among the process's mappings, and then the kernel's. */
  long locate(long address) {
    Mapping mapping = ownMapping(address);
    return locationIn(
        mapping != null ? mapping : tasks.space(Tasks.KERNEL, time).find(address), address);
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
      recent = space.find(address);
    }
    return recent;
  }

  private static long locationIn(@Nullable Mapping mapping, long address) {
    return mapping == null
        ? Location.of(Location.UNMAPPED, address)
        : Location.of(mapping.file(), address + mapping.bias());
  }
}
