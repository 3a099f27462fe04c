package dev.hotlens.profile.sample;

/** What may hold for a whole sample profile. */
public enum Trait {
  /** Records are keyed by calling context. */
  CONTEXT_SENSITIVE("context-sensitive"),
  /** Offsets are the ids of pseudo-probes, not lines. */
  PROBE_BASED("probe-based"),
  FLOW_SENSITIVE("flow-sensitive discriminators"),
  PRE_INLINED("pre-inlined"),
  /** A function without samples may still be hot. */
  PARTIAL("partial"),
  MD5_NAMES("MD5 names"),
  /** Some name has a ".__uniq." suffix, which the compiler must then keep. */
  UNIQUE_NAMES("unique internal names"),
  VTABLES("vtable counts");

  private final String label;

  Trait(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
