/** Texts, their differences, and the outline of C-like code. Knows no files, git or profiles. */
@NullMarked
package dev.hotlens.text;

import org.jspecify.annotations.NullMarked;
