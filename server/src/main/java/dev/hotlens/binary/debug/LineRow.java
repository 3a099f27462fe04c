package dev.hotlens.binary.debug;

/**
 * A place in the source at which a row of the line table starts.
 *
 * @param column 1-based, in bytes; 0 if the compiler recorded none
 */
public record LineRow(int line, int column) {}
