package dev.hotlens.heat;

/** A 1-based line of the text that was profiled. */
public record Place(RecordedFile file, int line) {}
