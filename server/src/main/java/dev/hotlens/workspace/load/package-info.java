/** Finds a folder's profiles and binaries, and loads them into immutable snapshots. */
@NullMarked
package dev.hotlens.workspace.load;

import org.jspecify.annotations.NullMarked;
