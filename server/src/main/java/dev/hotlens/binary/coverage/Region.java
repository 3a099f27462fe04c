package dev.hotlens.binary.coverage;

/**
 * A range of source text and how often it ran.
 *
 * @param start line and column in one number, which orders as the text does
 * @param end exclusive
 * @param bodyLine the line of the function's body that it starts on, or that expands to it
 * @param count wraps below zero if threads raced on the counters that it is derived from
 */
public record Region(
    Kind kind, Origin origin, String file, long start, long end, int bodyLine, long count) {

  /** Of regions with one range, those of the earliest kind decide the count. */
  public enum Kind {
    CODE,
    /** The use of a macro, or an #include. */
    EXPANSION,
    /** Comments, blank lines and text that the preprocessor left out. */
    SKIPPED,
    /** Between two statements. */
    GAP,
    BRANCH_TRUE,
    BRANCH_FALSE;

    public boolean isBranch() {
      return this == BRANCH_TRUE || this == BRANCH_FALSE;
    }
  }

  /** Where the text is, seen from its function. */
  public enum Origin {
    BODY,
    MACRO,
    INCLUDED
  }

  public static long position(int line, long column) {
    return (long) line << 32 | column;
  }

  public static int lineOf(long position) {
    return (int) (position >>> 32);
  }

  public static long columnOf(long position) {
    return position & 0xffff_ffffL;
  }

  public int startLine() {
    return lineOf(start);
  }

  public int endLine() {
    return lineOf(end);
  }
}
