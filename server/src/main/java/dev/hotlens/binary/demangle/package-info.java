/** Turns C++ and Rust symbols back into names. It knows nothing but strings. */
@NullMarked
package dev.hotlens.binary.demangle;

import org.jspecify.annotations.NullMarked;
