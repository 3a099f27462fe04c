package dev.hotlens.transform.generate;

import dev.hotlens.binary.Binary;

/** What the addresses in an unsymbolized profile count from. */
public enum AddressBase {
  FIRST_EXECUTABLE_SEGMENT,
  /** As in llvm-profgen, one at address 0 does not count. */
  FIRST_SEGMENT,
  ZERO;

  private static final long PAGE_MASK = ~0xfffL;

  long of(Binary binary) {
    return binary.object().segments().stream()
        .filter(segment -> this == FIRST_SEGMENT || (this != ZERO && segment.executable()))
        .mapToLong(segment -> segment.address() & PAGE_MASK)
        .filter(page -> page != 0 || this != FIRST_SEGMENT)
        .findFirst()
        .orElse(0);
  }
}
