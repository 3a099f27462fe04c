package dev.hotlens.heat;

import org.jspecify.annotations.Nullable;

/**
 * Names a function to the user and to {@link CallGraph}.
 *
 * @param name qualified, for people
 * @param declaration null if no debug info tells
 */
public record FunctionRef(String name, String linkageName, @Nullable Place declaration) {}
