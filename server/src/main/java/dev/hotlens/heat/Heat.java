package dev.hotlens.heat;

import java.util.Locale;

/** The verdict on a count. Code with no data is unknown, never cold. */
public enum Heat {
  HOT,
  WARM,
  COLD,
  UNKNOWN;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
