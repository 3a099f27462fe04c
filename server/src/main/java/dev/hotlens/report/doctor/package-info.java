/** Tells why counts are missing, and what mends that. */
@NullMarked
package dev.hotlens.report.doctor;

import org.jspecify.annotations.NullMarked;
