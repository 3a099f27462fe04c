/** Says what was found, where the counts went, and what mends the rest. */
@NullMarked
package dev.hotlens.report.doctor;

import org.jspecify.annotations.NullMarked;
