package dev.hotlens.binary.debug;

import dev.hotlens.io.Unsigned;

/** Link-time addresses from {@code start} up to, but without, {@code end}. */
public record AddressRange(long start, long end) {
  public boolean holds(long address) {
    return Unsigned.less(address - start, end - start);
  }
}
