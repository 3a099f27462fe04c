/** Merges, reshapes and compares sample profiles, as llvm-profdata does. */
@NullMarked
package dev.hotlens.transform.sample;

import org.jspecify.annotations.NullMarked;
