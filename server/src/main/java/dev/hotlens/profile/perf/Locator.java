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

  long locate(long address) {
    Mapping mapping = recent;
    if (mapping == null || !mapping.holds(address)) {
      mapping = space.find(address);
      if (mapping == null) {
        mapping = tasks.space(Tasks.KERNEL, time).find(address);
      }
      if (mapping == null) {
        return Location.of(Location.UNMAPPED, address);
      }
      recent = mapping;
    }
    return Location.of(mapping.file(), address + mapping.bias());
  }
}
