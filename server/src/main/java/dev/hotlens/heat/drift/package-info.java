/** How a compiler pairs a profile with the code that it compiles. */
@NullMarked
package dev.hotlens.heat.drift;

import org.jspecify.annotations.NullMarked;
