package dev.hotlens.protocol;

import org.jspecify.annotations.Nullable;

/** With {@code uri}, the answer starts with that file. */
public record DoctorParams(@Nullable String folder, @Nullable String uri) {}
