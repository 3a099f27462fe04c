package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses files until the server stops or their setting changes.
 *
 * @param files null to be asked; empty to go back to the settings
 */
public record SelectParams(@Nullable String folder, @Nullable List<String> files) {}
