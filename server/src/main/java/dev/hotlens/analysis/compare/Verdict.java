package dev.hotlens.analysis.compare;

import java.util.Locale;

/** How the cost of some code moved. Faster is less of whatever is compared, slower is more. */
public enum Verdict {
  FASTER,
  SLOWER,
  /** It moved no more than noise explains. */
  SAME,
  /** It costs something now, and the earlier profile does not know it. */
  NEW,
  GONE;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
