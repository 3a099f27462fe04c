/** Source files, functions and inline stacks, decoded from DWARF one unit at a time. */
@NullMarked
package dev.hotlens.binary.dwarf;

import org.jspecify.annotations.NullMarked;
