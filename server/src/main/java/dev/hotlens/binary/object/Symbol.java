package dev.hotlens.binary.object;

import dev.hotlens.io.Unsigned;

/**
 * A defined symbol.
 *
 * @param name without the underscore that Mach-O puts in front
 * @param size for a function that states none, the distance to the next one
 */
public record Symbol(String name, long address, long size) {
  public boolean holds(long wanted) {
    return Unsigned.less(wanted - address, size);
  }
}
