package dev.hotlens.heat;

import dev.hotlens.io.Unsigned;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a profile's numbers mean. Code after loading asks this, never the profile's kind.
 *
 * @param counts what each line and function has a count of
 * @param observations how many independent samples the counts rest on; infinite if they are exact
 * @param worth null if a count cannot be turned into time or events
 */
public record Measure(
    Unit unit, Accuracy accuracy, Counts counts, double observations, @Nullable Worth worth) {
  public enum Unit {
    SAMPLES,
    EXECUTIONS,
    BYTES,
    OBJECTS,
    NANOSECONDS,
    EVENTS;

    /** The plural, as JSON and people have it. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public enum Counts {
    /** Only whether the code ran, as with one-byte counters. */
    RAN_OR_NOT,
    /** The code's own part. */
    SELF,
    /** Its own part, and a total with all that it called. */
    SELF_AND_TOTAL
  }

  /**
   * What a count is worth.
   *
   * @param event its name, such as "cycles"
   * @param perCount the events in one count of the mean weight; seconds if {@code isTime}
   */
  public record Worth(String event, double perCount, boolean isTime) {}

  /** Of counters that the compiler put into the program. */
  public static Measure ofCounters(boolean coverageOnly) {
    return new Measure(
        Unit.EXECUTIONS,
        Accuracy.EXACT,
        coverageOnly ? Counts.RAN_OR_NOT : Counts.SELF,
        Double.POSITIVE_INFINITY,
        null);
  }

  /** Of independent samples, each with its stack. */
  public static Measure ofStacks(long samples, @Nullable Worth worth) {
    return new Measure(
        Unit.SAMPLES,
        Accuracy.SAMPLED,
        Counts.SELF_AND_TOTAL,
        Math.max(1, Unsigned.toDouble(samples)),
        worth);
  }

  public boolean hasTotals() {
    return counts == Counts.SELF_AND_TOTAL;
  }

  public boolean isCoverageOnly() {
    return counts == Counts.RAN_OR_NOT;
  }

  /** Whether the counts are from an instrumented training run, not sampled in production. */
  public boolean isTraining() {
    return unit == Unit.EXECUTIONS;
  }
}
