/** Listings of machine code, as text, as JSON and for the editor. */
@NullMarked
package dev.hotlens.report.code;

import org.jspecify.annotations.NullMarked;
