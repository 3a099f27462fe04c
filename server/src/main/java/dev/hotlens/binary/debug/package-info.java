/** What debug info says of a program, whichever format held it. */
@NullMarked
package dev.hotlens.binary.debug;

import org.jspecify.annotations.NullMarked;
