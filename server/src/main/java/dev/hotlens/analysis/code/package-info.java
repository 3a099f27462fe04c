/** Which instructions to show for a function or a line, on the text as it is now. */
@NullMarked
package dev.hotlens.analysis.code;

import org.jspecify.annotations.NullMarked;
