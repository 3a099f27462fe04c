/** Finds where instructions start, and which of them leave the straight line. */
@NullMarked
package dev.hotlens.binary.code;

import org.jspecify.annotations.NullMarked;
