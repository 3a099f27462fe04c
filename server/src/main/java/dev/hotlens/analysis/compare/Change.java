package dev.hotlens.analysis.compare;

import java.util.OptionalDouble;

/** What some code cost before and after, and the verdict on that. */
public record Change(Basis basis, Amount before, Amount after, Verdict verdict) {
  public boolean isChange() {
    return verdict != Verdict.SAME;
  }

  /** Whether it moved far, and is called the same only because the noise is as large. */
  public boolean isInDoubt() {
    return !isChange() && Math.abs(difference()) > Noise.WITHOUT_REPEATS * before.value();
  }

  public double difference() {
    return after.value() - before.value();
  }

  /** After ÷ before; empty if it cost nothing before. */
  public OptionalDouble ratio() {
    return before.value() == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(after.value() / before.value());
  }

  /** Calls it new or gone, if it changed and only one side knows the code. */
  Change where(boolean knownBefore, boolean knownAfter) {
    return !isChange() || knownBefore == knownAfter
        ? this
        : new Change(basis, before, after, knownAfter ? Verdict.NEW : Verdict.GONE);
  }
}
