/** Turns counts into what people and programs read. Knows no editor and no flags. */
@NullMarked
package dev.hotlens.report;

import org.jspecify.annotations.NullMarked;
