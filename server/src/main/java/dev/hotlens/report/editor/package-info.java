/** What an editor shows: hints, lenses, hovers, colours and the rows of lists. */
@NullMarked
package dev.hotlens.report.editor;

import org.jspecify.annotations.NullMarked;
