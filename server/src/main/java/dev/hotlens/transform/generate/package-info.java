/** Makes a sample profile for the compiler from a perf recording. */
@NullMarked
package dev.hotlens.transform.generate;

import org.jspecify.annotations.NullMarked;
