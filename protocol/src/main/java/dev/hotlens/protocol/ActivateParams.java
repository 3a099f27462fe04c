package dev.hotlens.protocol;

import org.jspecify.annotations.Nullable;

/** Shows the loaded profile of this {@link Status.Profile#kind}. */
public record ActivateParams(@Nullable String folder, String kind) {}
