/** The pseudo-probe sections: which probe of which function stands at which address. */
@NullMarked
package dev.hotlens.binary.probe;

import org.jspecify.annotations.NullMarked;
