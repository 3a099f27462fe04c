package dev.hotlens.analysis.drift;

import dev.hotlens.analysis.drift.DriftReport.State;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Why counts do not apply.
 *
 * @param state null if that is not known, and {@code reason} says why not
 */
record Verdict(@Nullable State state, Notice reason) {
  static Verdict of(Cause cause, Path root) {
    Path unknown = cause.unknownText();
    return unknown == null ? new Verdict(State.EDITED, cause.reason()) : unknownText(unknown, root);
  }

  static Verdict unknownText(Path file, Path root) {
    return new Verdict(
        null, Notice.warning("drift.textUnknown").with("file", LocalFiles.nameOf(root, file)));
  }
}
