/** Tells what a profile file holds, for {@code show} and the editor's profile page. */
@NullMarked
package dev.hotlens.report.contents;

import org.jspecify.annotations.NullMarked;
