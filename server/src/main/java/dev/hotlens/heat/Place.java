package dev.hotlens.heat;

/**
 * A 1-based line as the compiler numbered it, which {@code #line} can set apart from its place in
 * the text.
 */
public record Place(RecordedFile file, int line) {}
