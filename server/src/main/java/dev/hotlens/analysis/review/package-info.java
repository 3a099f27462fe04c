/** Finds the changes between two versions of the source, and the heat that each touches. */
@NullMarked
package dev.hotlens.analysis.review;

import org.jspecify.annotations.NullMarked;
