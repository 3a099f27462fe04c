/** Runs that are kept with their binaries and source texts, and the store that holds them. */
@NullMarked
package dev.hotlens.workspace.runs;

import org.jspecify.annotations.NullMarked;
