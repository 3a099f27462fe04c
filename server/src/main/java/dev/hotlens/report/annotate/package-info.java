/** What {@code annotate} writes: text, JSON and HTML. */
@NullMarked
package dev.hotlens.report.annotate;

import org.jspecify.annotations.NullMarked;
