/** Numbers, names, tables and escapes, as every report writes them. */
@NullMarked
package dev.hotlens.report.format;

import org.jspecify.annotations.NullMarked;
