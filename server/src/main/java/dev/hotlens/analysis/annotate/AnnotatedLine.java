package dev.hotlens.analysis.annotate;

import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.LineCounts.Mark;

/** A line with data, at its {@code number} in the text as it is now. */
public record AnnotatedLine(
    int number, boolean stale, HeatScale scale, LineCounts counts, int index) {

  public int profiledLine() {
    return counts.line(index);
  }

  public long count() {
    return counts.count(index);
  }

  public long total() {
    return counts.total(index);
  }

  public long rank() {
    return scale.rank(counts, index);
  }

  public Heat heat() {
    return has(Mark.UNDERFLOWED) ? Heat.UNKNOWN : scale.heat(rank());
  }

  public boolean has(Mark mark) {
    return counts.has(index, mark);
  }

  public boolean isRanked() {
    return counts.isRanked(index) && rank() != 0;
  }

  /** Whether it counts less exactly than the rest of its profile. */
  public boolean isApproximate() {
    return has(Mark.APPROXIMATE);
  }
}
