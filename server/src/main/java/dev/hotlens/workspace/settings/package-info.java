/** Reads and checks settings, and fills in their defaults. */
@NullMarked
package dev.hotlens.workspace.settings;

import org.jspecify.annotations.NullMarked;
