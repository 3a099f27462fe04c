/** The hottest lines, functions and files. */
@NullMarked
package dev.hotlens.analysis.ranking;

import org.jspecify.annotations.NullMarked;
