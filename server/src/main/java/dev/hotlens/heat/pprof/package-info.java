/** Gives the stacks of pprof profiles, which name their own lines, self and total counts. */
@NullMarked
package dev.hotlens.heat.pprof;

import org.jspecify.annotations.NullMarked;
