/** The machine code of a profiled program, with its samples and its places in the source. */
@NullMarked
package dev.hotlens.heat.code;

import org.jspecify.annotations.NullMarked;
