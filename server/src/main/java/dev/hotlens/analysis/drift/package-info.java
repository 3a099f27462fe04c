/** How much of a profile no longer fits the code as it is now. */
@NullMarked
package dev.hotlens.analysis.drift;

import org.jspecify.annotations.NullMarked;
