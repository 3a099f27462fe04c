/** Joins instrumentation profiles to coverage mapping, or to DWARF where there is none. */
@NullMarked
package dev.hotlens.heat.instr;

import org.jspecify.annotations.NullMarked;
