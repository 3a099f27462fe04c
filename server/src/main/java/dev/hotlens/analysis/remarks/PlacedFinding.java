package dev.hotlens.analysis.remarks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding on the text as it is now.
 *
 * @param path null if its file is not here, and {@code line} is then the recorded one
 * @param stale the line was edited since
 * @param reasons the analyses that explain it
 */
public record PlacedFinding(
    Finding finding, @Nullable Path path, int line, boolean stale, List<Reason> reasons) {
  /** Hottest first, and missed before passed. */
  static final Comparator<PlacedFinding> ORDER =
      Comparator.comparing(
              (PlacedFinding each) -> each.finding.weight().weight(),
              (a, b) -> Long.compareUnsigned(b, a))
          .thenComparing(each -> each.finding.header().kind())
          .thenComparing(each -> each.path == null)
          .thenComparing(each -> each.finding.topic())
          .thenComparing(
              each -> each.path == null ? each.finding.header().file() : each.path.toString())
          .thenComparingInt(PlacedFinding::line)
          .thenComparingInt(each -> each.finding.column());

  /**
   * An analysis that explains a miss.
   *
   * @param line in the finding's file; 0 if it is elsewhere
   */
  public record Reason(String message, int line) {}
}
