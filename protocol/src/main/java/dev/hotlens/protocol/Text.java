package dev.hotlens.protocol;

/** The content of a document that the server makes. */
public record Text(String text) {}
