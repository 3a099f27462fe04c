/** Finds the callers in a copy of a stack, from .eh_frame and .debug_frame. */
@NullMarked
package dev.hotlens.binary.unwind;

import org.jspecify.annotations.NullMarked;
