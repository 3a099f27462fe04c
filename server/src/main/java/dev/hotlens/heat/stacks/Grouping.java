package dev.hotlens.heat.stacks;

/** What counts as one function when the whole program is listed. */
public enum Grouping {
  /** A symbol with all that was inlined into it, as {@code perf report} counts. */
  SYMBOLS,
  /** A function of the source, wherever it was inlined. */
  INLINED
}
