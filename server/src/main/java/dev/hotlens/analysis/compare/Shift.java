package dev.hotlens.analysis.compare;

import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.ProfileInfo;

/**
 * How a share of the whole, from 0 to 1, moved between two profiles.
 *
 * @param isChange false if the move is too small to matter, or sampling could explain it
 */
public record Shift(double before, double after, boolean isChange) {
  private static final double MIN_DIFFERENCE = 0.001;
  private static final double MIN_RELATIVE_DIFFERENCE = 0.05;
  private static final double STANDARD_ERRORS = 3;

  public static Shift of(HeatScale before, long countBefore, HeatScale after, long countAfter) {
    double was = before.share(countBefore);
    double is = after.share(countAfter);
    return new Shift(
        was, is, Math.abs(is - was) >= leastChange(before.info(), was, after.info(), is));
  }

  /** The least difference between two shares that counts as a change. */
  static double leastChange(ProfileInfo before, double was, ProfileInfo after, double is) {
    double variance = variance(before, was, is) + variance(after, was, is);
    double least = Math.max(MIN_DIFFERENCE, MIN_RELATIVE_DIFFERENCE * Math.max(was, is));
    return Math.max(least, STANDARD_ERRORS * Math.sqrt(variance));
  }

  public double difference() {
    return after - before;
  }

  private static double variance(ProfileInfo info, double was, double is) {
    double share = Math.min(1, (was + is) / 2);
    return share * (1 - share) / info.measure().observations();
  }
}
