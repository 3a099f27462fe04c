package dev.hotlens.binary.code;

import java.util.OptionalLong;

/**
 * One instruction, ready to show.
 *
 * @param jumpTarget where a direct jump leads; empty for a call and for all else
 */
public record Instruction(long address, String text, OptionalLong jumpTarget) {}
