/** Reads pprof's profile.proto, gzipped or not. */
@NullMarked
package dev.hotlens.profile.pprof;

import org.jspecify.annotations.NullMarked;
