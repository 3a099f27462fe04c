package dev.hotlens.heat;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Puts a profile that has no lines on a file's lines, by having the user's compiler apply it. */
public interface Replayer {
  /** The advice that such a profile comes with. */
  Notice HOW_TO_GET_LINES = Notice.info("heat.irHasNoLines");

  /** The note on each function that has not been replayed. */
  Notice NO_LINES = Notice.info("function.irHasNoLines");

  /** Stands for the profiled line of a line whose function's branches have been edited. */
  int EDITED = -1;

  /**
   * How often a line ran. Either number may be {@link #UNKNOWN}.
   *
   * @param entries how often control came to the line's start: for a loop's head, once a loop
   */
  record LineRuns(long count, long entries) {
    /** Being the greatest unsigned number, it outlasts saturating sums and maxima. */
    public static final long UNKNOWN = Unsigned.MAX;

    public LineRuns plus(LineRuns other) {
      return new LineRuns(
          Unsigned.saturatingAdd(count, other.count),
          Unsigned.saturatingAdd(entries, other.entries));
    }
  }

  /** The file as it is on disk, which is what gets compiled. */
  interface CompiledText {
    /** 0 for none, or {@link #EDITED}. */
    int profiledLine(int line);

    /** The counts to show, by line, given those of the lines that have instructions. */
    Map<Integer, Long> countsFrom(Map<Integer, LineRuns> code);
  }

  /** One that never runs the compiler, and throws where it has no counts from an earlier replay. */
  Replayer cachedOnly();

  /**
   * One that compiles {@code text} in place of the file on disk, and throws if the compiler cannot.
   */
  Replayer substituting(Path file, byte[] text);

  /** The file's heat with lines and call counts added. */
  FileHeat replay(
      Path root, Path file, List<RecordedFile> spellings, CompiledText text, Monitor monitor);
}
