package dev.hotlens.analysis.compare;

import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.io.Unsigned;

/**
 * How a share of the whole, from 0 to 1, moved between two profiles.
 *
 * @param isChange false if the move is too small to matter, or sampling could explain it
 */
public record Shift(double before, double after, boolean isChange) {
  private static final double MIN_DIFFERENCE = 0.001;
  private static final double MIN_RELATIVE_DIFFERENCE = 0.05;
  private static final double STANDARD_ERRORS = 3;

  /** One branch stack adds to about this many counts at once, so they are not independent. */
  private static final double COUNTS_PER_BRANCH_STACK = 100;

  /** A sample profile this small is unlikely to come from branch stacks. */
  private static final double FEW_COUNTS = 1000;

  public static Shift of(HeatScale before, long countBefore, HeatScale after, long countAfter) {
    double was = before.share(countBefore);
    double is = after.share(countAfter);
    double variance = variance(before.info(), was, is) + variance(after.info(), was, is);
    double least = Math.max(MIN_DIFFERENCE, MIN_RELATIVE_DIFFERENCE * Math.max(was, is));
    return new Shift(
        was, is, Math.abs(is - was) >= Math.max(least, STANDARD_ERRORS * Math.sqrt(variance)));
  }

  public double difference() {
    return after - before;
  }

  private static double variance(ProfileInfo info, double was, double is) {
    double share = Math.min(1, (was + is) / 2);
    double total = Math.max(1, Unsigned.toDouble(info.total()));
    return switch (info.kind()) {
      case FRONTEND, IR -> 0;
      case PERF -> share * (1 - share) / total;
      case SAMPLE ->
          share
              * (1 - share)
              / Math.max(total / COUNTS_PER_BRANCH_STACK, Math.min(total, FEW_COUNTS));
    };
  }
}
