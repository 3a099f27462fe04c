package dev.hotlens.protocol;

import org.jspecify.annotations.Nullable;

/** A workspace folder. */
public record FolderParams(@Nullable String folder) {}
