/** Runs a command under perf, and keeps the run. */
@NullMarked
package dev.hotlens.workspace.record;

import org.jspecify.annotations.NullMarked;
