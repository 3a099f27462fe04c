/** Joins the stacks of perf recordings to binaries, giving self and total counts. */
@NullMarked
package dev.hotlens.heat.perf;

import org.jspecify.annotations.NullMarked;
