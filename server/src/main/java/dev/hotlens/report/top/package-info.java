/** Words the ranking of a whole program. */
@NullMarked
package dev.hotlens.report.top;

import org.jspecify.annotations.NullMarked;
