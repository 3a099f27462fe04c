/** Counts per file, line and function, as profiled. Knows nothing of the workspace. */
@NullMarked
package dev.hotlens.heat;

import org.jspecify.annotations.NullMarked;
