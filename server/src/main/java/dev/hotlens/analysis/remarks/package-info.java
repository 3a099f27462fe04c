/** What the compiler missed on hot lines, and what it no longer does. */
@NullMarked
package dev.hotlens.analysis.remarks;

import org.jspecify.annotations.NullMarked;
