/** A program joined to its debug info, wherever that is kept. Knows no profile. */
@NullMarked
package dev.hotlens.binary;

import org.jspecify.annotations.NullMarked;
