package dev.hotlens.heat.stacks;

import dev.hotlens.binary.debug.SourceFunction;

/**
 * A function that a profile describes itself, with no debug info.
 *
 * @param endLine the last line known to be its own
 * @param outOfLine false if it is only known as inlined
 */
public record StackFunction(SourceFunction function, int endLine, boolean outOfLine) {}
