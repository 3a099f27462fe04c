/** Adds up the line counts of gcc's compiled files. */
@NullMarked
package dev.hotlens.heat.gcov;

import org.jspecify.annotations.NullMarked;
