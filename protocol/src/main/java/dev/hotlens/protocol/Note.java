package dev.hotlens.protocol;

/**
 * Something that the user should know, in whole sentences.
 *
 * @param severity info, warning or error
 */
public record Note(String severity, String text) {}
