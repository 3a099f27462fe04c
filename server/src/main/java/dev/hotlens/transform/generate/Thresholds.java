package dev.hotlens.transform.generate;

import dev.hotlens.profile.Summary;
import org.jspecify.annotations.Nullable;

/**
 * Which counts are hot and cold while a profile is shaped. The stored summary is not affected.
 *
 * @param hotCount takes the place of the cutoff, as does {@code coldCount}
 */
public record Thresholds(
    int hotCutoff, int coldCutoff, @Nullable Long hotCount, @Nullable Long coldCount) {
  static final Thresholds DEFAULT =
      new Thresholds(Summary.DEFAULT_HOT_CUTOFF, Summary.DEFAULT_COLD_CUTOFF, null, null);

  long hot(Summary summary) {
    return hotCount != null ? hotCount : summary.threshold(hotCutoff);
  }

  long cold(Summary summary) {
    return coldCount != null ? coldCount : summary.threshold(coldCutoff);
  }
}
