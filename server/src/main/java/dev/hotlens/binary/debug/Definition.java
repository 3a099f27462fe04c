package dev.hotlens.binary.debug;

import java.util.List;

/**
 * A function that was compiled into the program, with all its copies taken together.
 *
 * @param external visible outside its unit, so not static
 * @param units those that hold a copy, in the order of the binary
 * @param address somewhere in the out-of-line function that is or holds a copy; 0 if discarded
 */
public record Definition(
    SourceFunction function,
    Presence presence,
    boolean external,
    List<CompilationUnit> units,
    long address) {

  /** How much of a function the binary holds, most first. */
  public enum Presence {
    OUT_OF_LINE,
    INLINED_ONLY,
    /** Every copy was in code that the linker dropped. */
    DISCARDED
  }
}
