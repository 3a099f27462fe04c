package dev.hotlens.heat;

import dev.hotlens.io.Notice;
import dev.hotlens.profile.Summary;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a whole profile.
 *
 * @param summary null for a perf recording, whose lines and functions also have a total
 * @param total what a line's share is taken of: the summary's total count, or all samples
 * @param coverageOnly counts only tell whether code ran (one-byte counters)
 * @param binaries those in use, which a recording finds for itself
 */
public record ProfileInfo(
    ProfileKind kind,
    Accuracy accuracy,
    @Nullable Summary summary,
    long total,
    boolean coverageOnly,
    List<Path> binaries,
    List<Notice> notices) {

  public boolean hasTotals() {
    return summary == null;
  }
}
