package dev.hotlens.analysis.review;

import dev.hotlens.heat.Heat;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;

/**
 * The heat that a change touches.
 *
 * @param count absent if the heat is unknown, or known without a number
 * @param total with {@code count}, in a profile with totals
 * @param rank what the heat and the grade go by
 * @param estimated taken from code nearby, since the lines themselves were not profiled
 * @param stale the line was edited between the profile and the base
 */
public record Touch(
    Heat heat,
    OptionalLong count,
    long total,
    long rank,
    boolean estimated,
    boolean stale,
    boolean approximate) {

  static final Touch UNKNOWN = of(Heat.UNKNOWN);

  /** Code without data comes before code that is known to be cold. */
  public static final List<Heat> BY_CONCERN = List.of(Heat.HOT, Heat.WARM, Heat.UNKNOWN, Heat.COLD);

  static final Comparator<Touch> MOST_CONCERN_FIRST =
      Comparator.<Touch>comparingInt(touch -> BY_CONCERN.indexOf(touch.heat))
          .thenComparing((a, b) -> Long.compareUnsigned(b.rank, a.rank));

  static Touch of(Heat heat) {
    return new Touch(heat, OptionalLong.empty(), 0, 0, false, false, false);
  }

  boolean isKnown() {
    return heat != Heat.UNKNOWN;
  }

  Touch asEstimate() {
    return new Touch(heat, count, total, rank, count.isPresent(), false, approximate);
  }

  /** The hotter of the two that are known; this one in a tie. */
  Touch orHotter(Touch other) {
    return !isKnown() || (other.isKnown() && MOST_CONCERN_FIRST.compare(other, this) < 0)
        ? other
        : this;
  }
}
