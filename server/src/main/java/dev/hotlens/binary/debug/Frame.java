package dev.hotlens.binary.debug;

import org.jspecify.annotations.Nullable;

/**
 * One level of an inline stack: a place in a function. In every frame but the innermost, that is
 * the place of the inlined call.
 *
 * @param line 0 if the compiler assigned none
 * @param discriminator as stored, not decoded
 */
public record Frame(
    SourceFunction function, @Nullable SourceFile file, int line, int discriminator) {}
