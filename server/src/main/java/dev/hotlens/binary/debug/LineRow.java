package dev.hotlens.binary.debug;

import org.jspecify.annotations.Nullable;

/**
 * A place in the source at which a row of the line table starts.
 *
 * @param column 1-based, in bytes; 0 if the compiler recorded none
 */
public record LineRow(int line, int column) {
  // A record's own equals and hashCode are linked at run time, which each start would pay for.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LineRow row && line == row.line && column == row.column;
  }

  @Override
  public int hashCode() {
    return 31 * line + column;
  }
}
