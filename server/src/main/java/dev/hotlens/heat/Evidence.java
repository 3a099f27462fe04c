package dev.hotlens.heat;

/** What a profile says of a function, strongest first. Only {@link #COUNTED} comes with numbers. */
public enum Evidence {
  COUNTED,
  /** A supplement marker. */
  MARKED_HOT,
  MARKED_WARM,
  /** Its counters wrapped below zero because threads raced. */
  UNDERFLOWED,
  /** The profile's record is for another version of the function: a hash or checksum differs. */
  MISMATCHED,
  /**
   * It has no samples, and the symbol list or {@code sampleAccurate} says that none were missed.
   */
  PRESUMED_COLD,
  NONE
}
