package dev.hotlens.heat;

import dev.hotlens.io.Notice;
import dev.hotlens.profile.Summary;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a whole profile.
 *
 * @param summary what the thresholds come from; null if heat goes by share alone
 * @param total what a line's share is taken of: the summary's total count, or all samples
 * @param binaries those in use, which a recording finds for itself
 */
public record ProfileInfo(
    ProfileKind kind,
    Measure measure,
    @Nullable Summary summary,
    long total,
    List<Path> binaries,
    List<Notice> notices) {}
