package dev.hotlens.analysis.ranking;

import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import org.jspecify.annotations.Nullable;

/**
 * A function anywhere in the program, as it was profiled.
 *
 * @param total with all that it called; null if the profile cannot tell
 */
public record RankedFunction(FunctionRef function, Code code, Amount self, @Nullable Amount total) {
  /**
   * Where its code is.
   *
   * @param symbol may be the linkage name with a suffix, such as {@code f.cold}
   * @param binary a file's base name or {@code [kernel]}; null if the profile cannot tell
   * @param isOwn it is declared in a file below the workspace's root
   * @param inlinedOnly it never ran as a function of its own
   * @param folded the linker gave other functions the same code, so the count may be theirs
   */
  public record Code(
      String symbol, @Nullable String binary, boolean isOwn, boolean inlinedOnly, boolean folded) {}

  /** A count, and its part of the profile's total. They differ where samples weigh differently. */
  public record Amount(long count, double share) {}

  /** The user's own line that most calls of a library function come from, directly or not. */
  public record OwnCall(FunctionRef caller, Place line) {}

  public Amount by(Order order) {
    return order == Order.TOTAL && total != null ? total : self;
  }
}
