package dev.hotlens.heat;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import java.util.OptionalDouble;

/** Judges counts against the whole program. Counts of a profile with totals are judged by total. */
public final class HeatScale {
  private final ProfileInfo info;
  private final long hotThreshold;
  private final long coldThreshold;

  public HeatScale(ProfileInfo info, int hotCutoff, int coldCutoff, double perfHotPercent) {
    this.info = info;
    Summary summary = info.summary();
    if (summary == null) {
      // The margin keeps 7% of 100 samples at 7, where the product is 7.000000000000001.
      double samples = Unsigned.toDouble(info.total()) * perfHotPercent / 100;
      hotThreshold = Math.max(1, (long) Math.ceil(samples - 1e-9));
      coldThreshold = 0;
    } else {
      hotThreshold = summary.threshold(hotCutoff);
      coldThreshold = summary.threshold(coldCutoff);
    }
  }

  public ProfileInfo info() {
    return info;
  }

  public Measure measure() {
    return info.measure();
  }

  public long hotThreshold() {
    return hotThreshold;
  }

  /** Has no meaning for a profile with totals, where nothing is cold. */
  public long coldThreshold() {
    return coldThreshold;
  }

  /** The number that heat and ranking go by. */
  public long rank(LineCounts lines, int index) {
    return info.measure().hasTotals() ? lines.totalWeight(index) : lines.count(index);
  }

  public long rank(Declaration declaration) {
    return info.measure().hasTotals() ? declaration.totalWeight() : declaration.count();
  }

  public long rank(FunctionHeat function) {
    return info.measure().hasTotals() ? function.totalWeight() : function.count();
  }

  public Heat heat(long rank) {
    Heat heat = judge(rank, hotThreshold, coldThreshold);
    return heat == Heat.COLD && measure().hasTotals() ? Heat.WARM : heat;
  }

  public static Heat judge(long count, long hotThreshold, long coldThreshold) {
    if (hotThreshold == 0) {
      // An all but empty profile would make everything hot.
      return Heat.UNKNOWN;
    }
    if (!Unsigned.less(count, hotThreshold)) {
      return Heat.HOT;
    }
    return Unsigned.less(coldThreshold, count) ? Heat.WARM : Heat.COLD;
  }

  public Heat heat(Evidence evidence, long rank) {
    return switch (evidence) {
      case COUNTED -> heat(rank);
      case PRESUMED_COLD -> Heat.COLD;
      case MARKED_HOT -> Heat.HOT;
      case MARKED_WARM -> Heat.WARM;
      case NONE, MISMATCHED, UNDERFLOWED -> Heat.UNKNOWN;
    };
  }

  /** The smallest summary cutoff that holds the count, in percent; empty if none does. */
  public OptionalDouble topPercent(long rank) {
    Summary summary = info.summary();
    if (summary != null && rank != 0) {
      for (Summary.Entry entry : summary.entries()) {
        if (entry.numCounts() != 0 && !Unsigned.less(rank, entry.minCount())) {
          return OptionalDouble.of(entry.cutoff() / 10_000.0);
        }
      }
    }
    return OptionalDouble.empty();
  }

  /** A fraction of 1. */
  public double share(long count) {
    return Unsigned.share(count, info.total());
  }
}
