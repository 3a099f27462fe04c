/** The words for notices, which are in the resources beside this package. */
@NullMarked
package dev.hotlens.report.notices;

import org.jspecify.annotations.NullMarked;
