package dev.hotlens.transform.supplement;

import dev.hotlens.transform.instr.InstrOutput;

/**
 * @param onlyLlvmNames pair only the names that llvm-profdata would
 * @param minCounters the fewest counters that a function must have; for {@link Strategy#LLVM}
 * @param zeroShare the share of zero counters above which a function's counts are not worth scaling
 * @param coldThreshold replaces the instrumentation profile's own unless it is 0
 */
public record SupplementOptions(Strategy strategy, double scaleFactor, boolean onlyLlvmNames, long minCounters, float zeroShare, long coldThreshold, InstrOutput output) {
  public enum Strategy { LLVM, ENTRY_COUNT }

  public static final int DEFAULT_MIN_COUNTERS = 10;
  public static final float DEFAULT_ZERO_SHARE = 0.7f;
}
