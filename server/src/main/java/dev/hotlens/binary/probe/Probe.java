package dev.hotlens.binary.probe;

/**
 * One copy of a pseudo-probe in the code.
 *
 * @param id what a probe-based profile has in place of a line offset
 */
public record Probe(int id, Kind kind, long address, int discriminator) {
  /** A call probe stands on its call; a block probe on whatever instruction followed it. */
  public enum Kind {
    BLOCK,
    INDIRECT_CALL,
    DIRECT_CALL
  }
}
