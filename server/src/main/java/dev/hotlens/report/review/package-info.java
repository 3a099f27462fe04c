/** A review for the terminal, a pull request, other programs and the editor. */
@NullMarked
package dev.hotlens.report.review;

import org.jspecify.annotations.NullMarked;
