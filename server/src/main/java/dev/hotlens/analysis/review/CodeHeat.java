package dev.hotlens.analysis.review;

import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How hot a line or a function is.
 *
 * @param count null if the heat is unknown, or known without a number
 */
public record CodeHeat(Heat heat, @Nullable Count count, Set<Mark> marks) {
  /**
   * Its numbers.
   *
   * @param total with all that it calls; 0 in a profile without totals
   * @param weight what {@code self} adds to a share of the run
   * @param rank what the heat and the grade go by
   */
  public record Count(long self, long total, long weight, long rank) {}

  public enum Mark {
    /** Taken from other code, since this has no count of its own. */
    ESTIMATED,
    /** The line was edited after the profile was taken. */
    STALE,
    /** Less accurate than the profile as a whole. */
    APPROXIMATE
  }

  static final CodeHeat UNKNOWN = of(Heat.UNKNOWN);

  /** Code without data comes before code that is known to be cold. */
  public static final List<Heat> BY_CONCERN = List.of(Heat.HOT, Heat.WARM, Heat.UNKNOWN, Heat.COLD);

  static final Comparator<CodeHeat> MOST_CONCERN_FIRST =
      Comparator.<CodeHeat>comparingInt(code -> BY_CONCERN.indexOf(code.heat))
          .thenComparing((a, b) -> Long.compareUnsigned(b.rank(), a.rank()));

  static CodeHeat of(Heat heat) {
    return new CodeHeat(heat, null, Set.of());
  }

  /** An estimate for code that calls nothing and has this count. */
  static CodeHeat estimate(long count, HeatScale scale) {
    long total = scale.measure().hasTotals() ? count : 0;
    return new CodeHeat(
        scale.heat(count), new Count(count, total, count, count), Set.of(Mark.ESTIMATED));
  }

  /** 0 without a count. */
  public long rank() {
    return count == null ? 0 : count.rank;
  }

  public boolean is(Mark mark) {
    return marks.contains(mark);
  }

  boolean isKnown() {
    return heat != Heat.UNKNOWN;
  }

  CodeHeat asEstimate() {
    Set<Mark> kept =
        is(Mark.APPROXIMATE) ? Set.of(Mark.ESTIMATED, Mark.APPROXIMATE) : Set.of(Mark.ESTIMATED);
    return count == null ? this : new CodeHeat(heat, count, kept);
  }

  /** Whether this is known, and the other is cooler or unknown. */
  boolean isHotterThan(CodeHeat other) {
    return isKnown() && (!other.isKnown() || MOST_CONCERN_FIRST.compare(this, other) < 0);
  }

  /** The hotter of the two that are known; this one in a tie. */
  CodeHeat orHotter(CodeHeat other) {
    return other.isHotterThan(this) ? other : this;
  }

  /** The cooler of the two that are known; this one in a tie. */
  CodeHeat orCooler(CodeHeat other) {
    return !isKnown() || (other.isKnown() && isHotterThan(other)) ? other : this;
  }

  CodeHeat orElse(Supplier<CodeHeat> fallback) {
    return isKnown() ? this : fallback.get();
  }
}
