/** Gets line counts for an IR profile by compiling a unit again with that profile. */
@NullMarked
package dev.hotlens.heat.replay;

import org.jspecify.annotations.NullMarked;
