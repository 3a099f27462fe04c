package dev.hotlens.analysis.ranking;

/** What functions are ranked by. */
public enum Order {
  /** Their own code. */
  SELF,
  /** Their own code and all that it called. */
  TOTAL
}
