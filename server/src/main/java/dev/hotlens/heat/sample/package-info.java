/** Places AutoFDO and CSSPGO profiles on source lines through DWARF. */
@NullMarked
package dev.hotlens.heat.sample;

import org.jspecify.annotations.NullMarked;
