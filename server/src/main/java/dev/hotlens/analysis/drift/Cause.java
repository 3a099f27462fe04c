package dev.hotlens.analysis.drift;

import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Why code may compile differently than when it was profiled.
 *
 * @param unknownText the file whose profiled text was not found, if that is the only reason
 */
record Cause(Notice reason, @Nullable Path unknownText) {
  static final Cause EDITED = new Cause(Notice.info("drift.ownCode"), null);

  /** Inlining changes a function's blocks, but not its result. */
  boolean isByInlining() {
    return Set.of("drift.inlinesChanged", "drift.mayInlineChanged").contains(reason.code());
  }

  /** The cause for code that depends on {@code name}, which has this one. */
  Cause through(Notice how, String name) {
    return new Cause(how.with("name", name), unknownText);
  }
}
