/** Where the counts of a profile went, and what has been edited since. */
@NullMarked
package dev.hotlens.analysis.doctor;

import org.jspecify.annotations.NullMarked;
