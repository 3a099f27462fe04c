package dev.hotlens.heat;

import dev.hotlens.binary.debug.SourceFunction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Counts that are placed by their distance from a function's first line. Such a profile still loads
 * with a later build, but its distances hold only in the text of its own time.
 */
public interface OffsetCounts {
  /** Where the functions of the binaries were declared when the profile was taken. */
  interface DeclarationLines {
    DeclarationLines AS_BUILT = (file, line) -> line;

    /** 0 for a function that did not exist then. */
    int lineThen(RecordedFile file, int builtLine);

    /** The declaration's line in the binaries' text, for a function of which they lack it. */
    default int builtLine(SourceFunction function) {
      return function.line();
    }
  }

  List<Path> profiles();

  /** The distances that have counts, by the line at which the binaries declare the function. */
  Map<Integer, int[]> offsetsIn(List<RecordedFile> spellings);

  /** The same counts, with every line and place taken from these lines. */
  HeatSource declaredAt(DeclarationLines lines);
}
