package dev.hotlens.protocol;

import org.jspecify.annotations.Nullable;

/**
 * Makes a sample profile from a perf recording.
 *
 * @param overwrite without it, an existing output is an error
 */
public record GenerateParams(
    String recording, String binary, String output, @Nullable Boolean overwrite) {}
