package dev.hotlens.heat.code;

import java.util.List;
import java.util.OptionalLong;

/**
 * One instruction as it was profiled.
 *
 * @param stack innermost first; empty without debug info
 * @param samples empty if the profile has no addresses
 */
public record CodeRow(
    long address,
    String text,
    OptionalLong jumpTarget,
    List<CodeFrame> stack,
    OptionalLong samples) {}
