/** The one way to run another program. */
@NullMarked
package dev.hotlens.io.process;

import org.jspecify.annotations.NullMarked;
