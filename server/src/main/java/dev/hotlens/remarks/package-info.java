/** Readers of the files in which clang, rustc and gcc say what they optimised. */
@NullMarked
package dev.hotlens.remarks;

import org.jspecify.annotations.NullMarked;
