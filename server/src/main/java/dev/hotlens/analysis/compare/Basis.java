package dev.hotlens.analysis.compare;

import dev.hotlens.heat.Measure;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What two profiles are compared by.
 *
 * @param event what is counted, as a plural such as "cycles"; empty for time and shares
 * @param mismatch why not even their shares measure the same thing; null if they do
 */
public record Basis(Quantity quantity, String event, @Nullable Notice mismatch) {
  public enum Quantity {
    /** Seconds. */
    TIME,
    /** Of a sampled event that is no clock. */
    EVENTS,
    /** From exact counters. */
    EXECUTIONS,
    /** Fractions of each profile's total. */
    SHARE;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static final Basis TIME = new Basis(Quantity.TIME, "", null);

  /** The most telling basis that both profiles have. */
  public static Basis of(LoadedProfile before, LoadedProfile after) {
    Measure.Worth was = before.measure().worth();
    Measure.Worth is = after.measure().worth();
    if (was != null && is != null) {
      if (was.isTime() && is.isTime()) {
        return TIME;
      }
      String event = EventName.of(is.event()).counts();
      if (EventName.of(was.event()).counts().equals(event)) {
        return new Basis(Quantity.EVENTS, event, null);
      }
      return new Basis(
          Quantity.SHARE,
          "",
          Notice.warning("compare.unlikeEvents")
              .with("before", was.event())
              .with("after", is.event()));
    }
    if (before.kind() != after.kind()) {
      return new Basis(
          Quantity.SHARE,
          "",
          Notice.warning("compare.unlikeKinds")
              .with("before", before.kind().title())
              .with("after", after.kind().title()));
    }
    return countsExecutions(before.measure()) && countsExecutions(after.measure())
        ? new Basis(Quantity.EXECUTIONS, Measure.Unit.EXECUTIONS.id(), null)
        : new Basis(Quantity.SHARE, "", null);
  }

  public Basis byShare() {
    return new Basis(Quantity.SHARE, "", mismatch);
  }

  public boolean isByShare() {
    return quantity == Quantity.SHARE;
  }

  private static boolean countsExecutions(Measure measure) {
    return measure.unit() == Measure.Unit.EXECUTIONS && !measure.isCoverageOnly();
  }
}
