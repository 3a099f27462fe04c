package dev.hotlens.transform.supplement;

import dev.hotlens.transform.instr.InstrOutput;
import org.jspecify.annotations.Nullable;

/**
 * The flags of a supplement.
 *
 * @param onlyLlvmNames pair only the names that llvm-profdata would
 * @param minCounters the fewest counters that a function must have; for {@link Strategy#LLVM}
 * @param zeroShare the share of zero counters above which a function's counts are not worth scaling
 * @param coldThreshold replaces the instrumentation profile's own unless it is 0
 */
public record SupplementOptions(
    Strategy strategy,
    double scaleFactor,
    boolean onlyLlvmNames,
    long minCounters,
    float zeroShare,
    long coldThreshold,
    InstrOutput output) {
  public enum Strategy {
    LLVM,
    ENTRY_COUNT;

    /** Null unless the name is llvm or entry-count. */
    public static @Nullable Strategy named(String name) {
      return switch (name) {
        case "llvm" -> LLVM;
        case "entry-count" -> ENTRY_COUNT;
        default -> null;
      };
    }
  }

  public static final int DEFAULT_MIN_COUNTERS = 10;
  public static final float DEFAULT_ZERO_SHARE = 0.7f;

  public static boolean isScaleFactor(double factor) {
    return factor > 0 && Double.isFinite(factor);
  }
}
