/** Writes instrumentation profiles for a given compiler, and compares them. */
@NullMarked
package dev.hotlens.transform.instr;

import org.jspecify.annotations.NullMarked;
