/** Bounds-checked bytes, located errors and atomic writes. Knows no file format. */
@NullMarked
package dev.hotlens.io;

import org.jspecify.annotations.NullMarked;
