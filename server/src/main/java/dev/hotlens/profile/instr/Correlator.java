package dev.hotlens.profile.instr;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what a raw file of counters alone left in its binary: names, hashes and places. */
public interface Correlator {
  Correlator NONE = (binaryIds, debugInfo) -> null;

  /**
   * Is asked again for each raw file, so should answer with the same object each time.
   *
   * @param binaryIds the raw file's, in lower-case hex; may be empty
   * @param debugInfo whether the data is in DWARF rather than in sections of its own
   * @return null if no binary at hand fits
   */
  @Nullable Correlation find(List<String> binaryIds, boolean debugInfo);
}
