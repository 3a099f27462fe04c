/** Readable names for mangled ones. */
@NullMarked
package dev.hotlens.binary.demangle;

import org.jspecify.annotations.NullMarked;
