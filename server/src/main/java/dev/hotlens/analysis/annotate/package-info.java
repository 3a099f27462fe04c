/** A profile's counts on the texts as they are now. */
@NullMarked
package dev.hotlens.analysis.annotate;

import org.jspecify.annotations.NullMarked;
