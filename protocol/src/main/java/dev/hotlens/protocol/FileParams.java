package dev.hotlens.protocol;

/** A file or an open document. */
public record FileParams(String uri) {}
