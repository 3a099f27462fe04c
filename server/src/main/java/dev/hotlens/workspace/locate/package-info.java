/** Finds the local file and the text that were profiled, and carries lines to today's text. */
@NullMarked
package dev.hotlens.workspace.locate;

import org.jspecify.annotations.NullMarked;
