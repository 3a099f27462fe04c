package dev.hotlens.transform.generate;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.DebugPlaces;
import dev.hotlens.io.InputFile;
import java.nio.file.Path;
import java.util.List;

/**
 * How the profiled binary is read.
 *
 * @param kernel it is the Linux kernel, whatever its name
 * @param functionsFromSymbols with probes, also take functions that have no debug info
 */
public record BinaryOptions(
    DebugPlaces debug, boolean kernel, Correlation correlation, boolean functionsFromSymbols) {
  /** What the counts of a binary with pseudo-probes go by. */
  public enum Correlation {
    PROBES,
    /** Since lines are what is wanted. */
    LINES,
    /** Since the output cannot hold probes, of which the user is warned. */
    LINES_FOR_FORMAT,
    /** With the discriminators as they are stored, since gcc does not pack them as clang does. */
    LINES_FOR_GCC
  }

  static final BinaryOptions DEFAULT =
      new BinaryOptions(DebugPlaces.in(List.of()), false, Correlation.PROBES, true);

  BinaryOptions with(Correlation other) {
    return new BinaryOptions(debug, kernel, other, functionsFromSymbols);
  }

  Binary open(Path file) {
    return Binary.open(InputFile.open(file), debug);
  }

  boolean usesProbesOf(Binary binary) {
    return correlation == Correlation.PROBES && binary.hasProbes();
  }
}
