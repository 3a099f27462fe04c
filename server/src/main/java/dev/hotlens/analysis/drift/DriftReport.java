package dev.hotlens.analysis.drift;

import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How much of a profile no longer fits the code. Shares are fractions of all its counts.
 *
 * @param exact whether the hashes of a new build settled every function
 * @param functions those that do not fit, the largest loss first
 * @param gaps the parts that could not be judged, the largest first
 */
public record DriftReport(
    LoadedProfile profile,
    boolean exact,
    List<Lost> functions,
    List<Gap> gaps,
    List<Notice> notices) {
  public enum State {
    /** The compiler will ignore the record, since the function's hash differs. */
    DISCARDED,
    /** No function has the record's name. */
    GONE,
    /** Its text, or what it depends on, has changed, so its hash may have. */
    EDITED,
    /** Lines of a line-based profile are at other offsets now. */
    SHIFTED;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A function that lost its counts, or some of them.
   *
   * @param path null if its source is not known
   * @param line 1-based, in the text as it is now; 0 if it is not there
   */
  public record Lost(
      String name,
      String linkageName,
      @Nullable Path path,
      int line,
      double share,
      State state,
      Notice reason) {}

  public record Gap(Notice reason, double share) {}

  /** With the gaps, since nothing shows that those still fit. */
  public double lostShare() {
    return Math.min(1, functions.stream().mapToDouble(Lost::share).sum() + unknownShare());
  }

  public double unknownShare() {
    return Math.min(1, gaps.stream().mapToDouble(Gap::share).sum());
  }
}
