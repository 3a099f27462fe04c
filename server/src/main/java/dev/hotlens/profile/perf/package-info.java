/** Reads perf recordings as a stream of samples whose addresses are offsets in mapped files. */
@NullMarked
package dev.hotlens.profile.perf;

import org.jspecify.annotations.NullMarked;
