package dev.hotlens.report.format;

import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Words for how hot a count is. A {@code rank} is what {@link HeatScale#rank} gives. */
public final class Grades {
  private static final double HOTTEST_TOP_PERCENT = 50;
  private static final double HOTTER_TOP_PERCENT = 90;
  private static final double HOTTEST_SHARE = 0.2;
  private static final double HOTTER_SHARE = 0.05;

  private Grades() {}

  /** "top 10%" or, for a recording, the share; null for a count that is cold or has no grade. */
  public static @Nullable String grade(HeatScale scale, long rank) {
    if (scale.measure().hasTotals()) {
      return Numbers.percent(scale.share(rank));
    }
    Heat heat = scale.heat(rank);
    OptionalDouble top = scale.topPercent(rank);
    boolean graded = top.isPresent() && (heat == Heat.HOT || heat == Heat.WARM);
    return graded ? "top " + Numbers.plain(top.getAsDouble()) + "%" : null;
  }

  /** "hot · top 10%" */
  public static String verdict(HeatScale scale, long rank) {
    String grade = grade(scale, rank);
    return scale.heat(rank).id() + (grade == null ? "" : " · " + grade);
  }

  /** "1.2M samples" */
  public static String amount(HeatScale scale, long count) {
    return Numbers.compact(count) + " " + Numbers.unit(count, scale.measure().unit().id());
  }

  /** A colour's name: hottest, hotter, hot, warm or cold; null if the heat is unknown. */
  public static @Nullable String level(HeatScale scale, long rank) {
    Heat heat = scale.heat(rank);
    if (heat != Heat.HOT) {
      return heat == Heat.UNKNOWN ? null : heat.id();
    }
    if (scale.measure().hasTotals()) {
      double share = scale.share(rank);
      return share >= HOTTEST_SHARE ? "hottest" : share >= HOTTER_SHARE ? "hotter" : "hot";
    }
    double top = scale.topPercent(rank).orElse(100);
    return top <= HOTTEST_TOP_PERCENT ? "hottest" : top <= HOTTER_TOP_PERCENT ? "hotter" : "hot";
  }
}
