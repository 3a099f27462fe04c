/** Finds profiles and binaries, maps paths, and carries lines to the text as it is now. */
@NullMarked
package dev.hotlens.workspace;

import org.jspecify.annotations.NullMarked;
