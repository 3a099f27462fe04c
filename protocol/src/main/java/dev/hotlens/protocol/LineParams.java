package dev.hotlens.protocol;

/** A line of a document. */
public record LineParams(String uri, int line) {}
