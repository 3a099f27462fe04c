package dev.hotlens.binary.pdb;

import dev.hotlens.binary.debug.SourceFile;

/**
 * Addresses whose code comes from one place in the source.
 *
 * @param line 0 if the compiler assigned none
 * @param column 0 if the compiler recorded none
 */
record Row(long start, long end, SourceFile file, int line, int column) {
  Row endingAt(long address) {
    return new Row(start, address, file, line, column);
  }
}
