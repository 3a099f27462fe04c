/** What changed between two profiles. */
@NullMarked
package dev.hotlens.analysis.compare;

import org.jspecify.annotations.NullMarked;
