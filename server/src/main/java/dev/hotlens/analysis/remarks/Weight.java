package dev.hotlens.analysis.remarks;

import dev.hotlens.heat.Heat;

/**
 * The heat of the code that a remark is about.
 *
 * @param count with what was inlined into it, and without what it calls
 * @param weight the count as it goes into shares and rankings
 */
public record Weight(long count, long weight, Heat heat, Of of) {
  static final Weight UNKNOWN = new Weight(0, 0, Heat.UNKNOWN, Of.NOTHING);

  /** Whose count it is. */
  public enum Of {
    LINE,
    /** Its lines, without those of inner loops. */
    LOOP,
    /** The profile has no counts for lines. */
    FUNCTION,
    NOTHING
  }
}
