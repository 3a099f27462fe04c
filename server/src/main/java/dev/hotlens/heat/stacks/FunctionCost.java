package dev.hotlens.heat.stacks;

import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import org.jspecify.annotations.Nullable;

/**
 * What one function of one binary cost.
 *
 * @param self the samples taken in its own code
 * @param total the samples that have it anywhere in their stack
 * @param calledFrom the user's own line that most of its total lies under; null if no stack has one
 */
public record FunctionCost(
    FunctionRef function, Code code, Cost self, Cost total, @Nullable OwnCall calledFrom) {

  /**
   * Where the function's code is.
   *
   * @param binary a file's base name, or a word in brackets such as {@code [kernel]}
   * @param symbol when grouped by symbol, as the binary spells it; else, or if there is none, null
   * @param inlinedOnly no stack holds a real call of the function
   * @param folded the linker gave other functions the same code
   */
  public record Code(String binary, @Nullable String symbol, boolean inlinedOnly, boolean folded) {}

  /** The nearest line above a function that is the user's own, with the cost that passes it. */
  public record OwnCall(FunctionRef caller, Place line, Cost cost) {}
}
