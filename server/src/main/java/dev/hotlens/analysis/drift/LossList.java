package dev.hotlens.analysis.drift;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.drift.TextJudge.Site;
import dev.hotlens.heat.drift.ProfiledFunction;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns lost counts into the rows and gaps of a report, as shares of {@code total}. */
record LossList(LoadedProfile profile, long total, Sites sites, TextJudge text) {
  static final Notice NO_DEBUG_INFO = Notice.warning("drift.noDebugInfo");

  /** Code that the compiler makes up, such as Rust's main, has no debug info and hardly runs. */
  private static final double NEGLIGIBLE = 0.001;

  DriftReport report(
      Map<ProfiledFunction, Long> lost,
      Map<ProfiledFunction, Verdict> verdicts,
      boolean exact,
      List<Notice> notices) {
    List<DriftReport.Lost> rows = new ArrayList<>();
    Map<Notice, Double> gaps = new HashMap<>();
    lost.forEach(
        (function, count) -> {
          Verdict verdict = requireNonNull(verdicts.get(function));
          double share = Unsigned.share(count, total);
          Site site =
              sites.of(function).stream().max(Comparator.comparing(text::suspects)).orElse(null);
          if (verdict.state() != null) {
            rows.add(
                new DriftReport.Lost(
                    function.name(),
                    function.linkageName(),
                    site == null ? null : site.source().path,
                    site == null ? 0 : text.currentLine(site),
                    share,
                    verdict.state(),
                    verdict.reason()));
          } else if (count != 0) {
            gaps.merge(verdict.reason(), share, Double::sum);
          }
        });
    gaps.computeIfPresent(NO_DEBUG_INFO, (reason, share) -> share < NEGLIGIBLE ? null : share);
    rows.sort(
        Comparator.comparingDouble(DriftReport.Lost::share)
            .reversed()
            .thenComparing(DriftReport.Lost::linkageName));
    return new DriftReport(
        profile,
        exact,
        rows,
        gaps.entrySet().stream()
            .map(gap -> new DriftReport.Gap(gap.getKey(), gap.getValue()))
            .sorted(
                Comparator.comparingDouble(DriftReport.Gap::share)
                    .reversed()
                    .thenComparing(gap -> gap.reason().toString()))
            .toList(),
        notices);
  }
}
