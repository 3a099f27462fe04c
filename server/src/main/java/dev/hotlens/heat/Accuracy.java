package dev.hotlens.heat;

import java.util.Locale;

/** How far a number can be trusted. */
public enum Accuracy {
  EXACT,
  SAMPLED,
  APPROXIMATE;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
