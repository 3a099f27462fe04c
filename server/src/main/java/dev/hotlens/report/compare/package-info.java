/** Two profiles side by side, as shares of their totals. */
@NullMarked
package dev.hotlens.report.compare;

import org.jspecify.annotations.NullMarked;
