package dev.hotlens.profile.instr;

/** How often a site saw a value. Both are unsigned. */
public record ValueCount(long value, long count) {}
