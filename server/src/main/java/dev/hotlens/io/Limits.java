package dev.hotlens.io;

/** Bounds, far above real inputs, past which a file is refused. docs/limits.md lists them. */
public final class Limits {
  /** One section, record or other piece that is held in memory whole, also once decompressed. */
  public static final int MAX_PIECE_BYTES = 2_000_000_000;

  /** Inlining, calling contexts, DWARF entries and the like. */
  public static final int MAX_NESTING = 1_000;

  /** One name, path or line of a text profile. */
  public static final int MAX_TEXT_BYTES = 16 << 20;

  /** A line number in a coverage mapping, each line of whose regions gets a count. */
  public static final int MAX_SOURCE_LINE = 5_000_000;

  private Limits() {}

  public static BadInputException exceeded(String file, String what, long limit) {
    return new BadInputException(
        file, what + " is past the limit of " + limit, BadInputException.DAMAGED);
  }
}
