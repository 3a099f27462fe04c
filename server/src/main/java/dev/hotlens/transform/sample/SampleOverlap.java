package dev.hotlens.transform.sample;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.SampleFile;
import java.util.List;

/**
 * How alike two sample profiles are, in the figures of {@code llvm-profdata overlap --sample}.
 * Similarities and weights are fractions of 1.
 *
 * @param details every top-level record, those that cost most similarity first
 */
public record SampleOverlap(
    double similarity,
    Samples samples,
    Sets functions,
    Sets hotFunctions,
    Sets hotBlocks,
    List<Function> details) {

  /**
   * Sums of body counts.
   *
   * @param common of the smaller count at each location
   * @param union of the larger
   */
  public record Samples(
      long base, long test, long common, long union, long onlyInBase, long onlyInTest) {
    public double overlap() {
      return Unsigned.share(common, union);
    }

    public double baseUniqueShare() {
      return Unsigned.share(onlyInBase, base);
    }

    public double testUniqueShare() {
      return Unsigned.share(onlyInTest, test);
    }
  }

  /** How many things both profiles have, and how many only one. */
  public record Sets(long common, long onlyInBase, long onlyInTest) {
    public double overlap() {
      return Unsigned.share(common, common + onlyInBase + onlyInTest);
    }
  }

  /**
   * One top-level record.
   *
   * @param name its function or calling context
   * @param matched both profiles have it
   * @param testMaxCount its largest count in the test profile, for --value-cutoff
   */
  public record Function(
      String name,
      boolean matched,
      double similarity,
      double baseWeight,
      double testWeight,
      Samples samples,
      long testMaxCount) {

    /** What it takes away from the whole program's similarity. */
    public double difference() {
      return (1 - similarity) * (baseWeight + testWeight) / 2;
    }
  }

  /** Refuses profiles of different kinds, and one without samples. */
  public static SampleOverlap of(SampleFile base, SampleFile test, Monitor monitor) {
    return new ProfileComparison(base, test).run(monitor);
  }
}
