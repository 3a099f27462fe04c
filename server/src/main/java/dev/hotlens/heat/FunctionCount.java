package dev.hotlens.heat;

/** A function's part of {@link ProfileInfo#total}: the sum of all its counts. */
public record FunctionCount(FunctionRef function, long count) {}
