package dev.hotlens.heat.stacks;

import dev.hotlens.binary.object.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * The machine code of one symbol. Debug info may call several symbols one function, such as {@code
 * f} and {@code f.cold}.
 */
final class CodeRegion {
  final CountedModule module;

  /** Null for all the code of the module that no symbol covers. */
  final @Nullable Symbol symbol;

  /** The linker has made it the code of several functions. */
  boolean folded;

  CodeRegion(CountedModule module, @Nullable Symbol symbol) {
    this.module = module;
    this.symbol = symbol;
  }
}
