/** Words how much of a profile no longer fits the code. */
@NullMarked
package dev.hotlens.report.drift;

import org.jspecify.annotations.NullMarked;
