/** Remarks in words: for the terminal, as JSON, and for the editor. */
@NullMarked
package dev.hotlens.report.remarks;

import org.jspecify.annotations.NullMarked;
