package dev.hotlens.binary.debug;

import java.util.Map;

/**
 * A static variable with DW_TAG_LLVM_annotation children, as debug-info correlation has them.
 *
 * @param texts the annotations with a string for a value, by name
 * @param numbers those with a number
 */
public record AnnotatedVariable(
    String name, long address, Map<String, String> texts, Map<String, Long> numbers) {}
