package dev.hotlens.cli;

import dev.hotlens.profile.Summary;
import dev.hotlens.transform.generate.Density;
import dev.hotlens.transform.generate.Thresholds;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code generate} that say what is hot, what is cold, and what is enough. */
final class GenerateThresholdFlags {
  @Option(
      names = "--profile-summary-cutoff-hot",
      paramLabel = "N",
      description = "The millionths of all counts that are hot (default: 990000).")
  int hotCutoff = Summary.DEFAULT_HOT_CUTOFF;

  @Option(
      names = "--profile-summary-cutoff-cold",
      paramLabel = "N",
      description = "The millionths of all counts that are not cold (default: 999999).")
  int coldCutoff = Summary.DEFAULT_COLD_CUTOFF;

  @Option(
      names = "--profile-summary-hot-count",
      paramLabel = "N",
      description = "The hot threshold, in place of its cutoff.")
  @Nullable Long hotCount;

  @Option(
      names = "--profile-summary-cold-count",
      paramLabel = "N",
      description = "The cold threshold, in place of its cutoff.")
  @Nullable Long coldCount;

  @Option(names = "--show-density", description = "Say the mean count of a location in hot code.")
  boolean showDensity;

  @Option(
      names = "--profile-density-threshold",
      paramLabel = "N",
      description = "The density below which more samples are advised (default: 50).")
  double wantedDensity = Density.DEFAULT.wanted();

  @Option(
      names = "--profile-density-cutoff-hot",
      paramLabel = "N",
      description = "The millionths of all counts that the density is of (default: 990000).")
  int densityCutoff = Density.DEFAULT.cutoff();

  Thresholds thresholds() {
    if (IntStream.of(hotCutoff, coldCutoff, densityCutoff)
        .anyMatch(cutoff -> cutoff < 0 || cutoff > Summary.SCALE)) {
      throw new UsageException("a cutoff is in millionths, from 0 to " + Summary.SCALE);
    } else if ((hotCount != null && hotCount < 0) || (coldCount != null && coldCount < 0)) {
      throw new UsageException("a threshold cannot be negative");
    }
    return new Thresholds(hotCutoff, coldCutoff, hotCount, coldCount);
  }

  Density density() {
    if (!(wantedDensity >= 0 && wantedDensity <= Long.MAX_VALUE)) {
      throw new UsageException("--profile-density-threshold must be a count");
    }
    return new Density(wantedDensity, densityCutoff, showDensity);
  }
}
