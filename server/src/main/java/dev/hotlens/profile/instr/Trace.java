package dev.hotlens.profile.instr;

/**
 * The order in which one run first called its functions.
 *
 * @param functions name hashes
 */
record Trace(long weight, long[] functions) {}
