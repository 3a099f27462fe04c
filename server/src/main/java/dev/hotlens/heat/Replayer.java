package dev.hotlens.heat;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Puts a profile that has no lines on a file's lines, by having the user's compiler apply it. */
public interface Replayer {
  /** The advice that such a profile comes with. */
  Notice HOW_TO_GET_LINES = Notice.info("heat.irHasNoLines");

  /** The note on each function that has not been replayed. */
  Notice NO_LINES = Notice.info("function.irHasNoLines");

  /** Stands for the profiled line of a line whose function's branches have been edited. */
  int EDITED = -1;

  /** One that never runs the compiler, and throws where it has no counts from an earlier replay. */
  Replayer cachedOnly();

  /**
   * One that compiles {@code text} in place of the file on disk, and throws if the compiler cannot.
   */
  Replayer substituting(Path file, byte[] text);

  /**
   * The file's heat with lines and call counts added.
   *
   * @param profiledLine of a line of the file on disk, which is what gets compiled; 0 for none, or
   *     {@link #EDITED}
   */
  FileHeat replay(
      Path root,
      Path file,
      List<RecordedFile> spellings,
      IntUnaryOperator profiledLine,
      Monitor monitor);
}
