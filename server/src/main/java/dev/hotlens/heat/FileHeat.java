package dev.hotlens.heat;

import dev.hotlens.io.Notice;
import java.util.List;
import java.util.function.IntFunction;

/**
 * All that a profile says of one source file, on the lines of the text that was profiled.
 *
 * @param declarations by ascending line; every function that the binaries declare here, those with
 *     no data too
 * @param breakdowns of a line, worked out when a hover asks; a declaration's line may have some too
 * @param notices why lines or functions are missing
 */
public record FileHeat(
    LineCounts lines,
    List<Declaration> declarations,
    IntFunction<List<Breakdown>> breakdowns,
    List<Notice> notices) {

  public static final FileHeat EMPTY =
      new FileHeat(LineCounts.EMPTY, List.of(), line -> List.of(), List.of());
}
