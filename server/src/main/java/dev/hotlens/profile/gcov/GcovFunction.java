package dev.hotlens.profile.gcov;

import java.util.List;
import java.util.Map;

/**
 * One unit's copy of a function, or of an instantiation of a template.
 *
 * @param name as the linker has it
 * @param lines by the path of their file, ascending; inlined code brings other files
 */
public record GcovFunction(
    String name, Extent extent, long calls, Map<String, List<LineCount>> lines) {
  /** From the function's name to its closing brace. */
  public record Extent(String file, int line, int column, int endLine, int endColumn) {}

  /**
   * How often a line ran in this function.
   *
   * @param count negative if threads raced for the counters
   * @param ownsBlocks false if the line only has a part in blocks that end on later lines
   */
  public record LineCount(int line, long count, boolean ownsBlocks) {}
}
