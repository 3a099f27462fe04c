/** The containers of code, ELF and Mach-O: sections, segments and symbols. */
@NullMarked
package dev.hotlens.binary.object;

import org.jspecify.annotations.NullMarked;
