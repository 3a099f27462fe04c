package dev.hotlens.transform.generate;

/**
 * What the pre-inliner may inline.
 *
 * @param sizesInBytes measure a function by its code, not by the locations that it has samples at
 * @param replay inline just what the profiled build inlined
 * @param sortCycles within a cycle of calls, take the callers of the hottest calls first
 */
public record PreInlining(
    boolean sizesInBytes, boolean replay, boolean sortCycles, CallLimits calls, Growth growth) {
  /**
   * The size below which a callee is inlined.
   *
   * @param hot a hundredth of what the hottest calls get on top of {@code cold}
   * @param inlinedBefore a factor for a call that the profiled build inlined
   */
  public record CallLimits(int hot, int cold, int inlinedBefore) {}

  /** A function may grow to {@code factor} times its size, held between two bounds. */
  public record Growth(int factor, int atLeast, int atMost) {
    long limitFor(long size) {
      return Math.max(Math.min(size * factor, atMost), atLeast);
    }
  }

  public static final PreInlining DEFAULT =
      new PreInlining(true, false, true, new CallLimits(1500, 0, 100), new Growth(12, 100, 50_000));
}
