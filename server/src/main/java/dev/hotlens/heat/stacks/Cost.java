package dev.hotlens.heat.stacks;

/**
 * Some samples, and what they stand for.
 *
 * @param events the sum of their periods: nanoseconds of a clock, else cycles, faults and so on
 */
public record Cost(long samples, double events) {}
