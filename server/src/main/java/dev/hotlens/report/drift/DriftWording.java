package dev.hotlens.report.drift;

import dev.hotlens.analysis.drift.DriftReport;
import dev.hotlens.analysis.drift.DriftReport.Lost;
import dev.hotlens.io.Notice;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sentences that the command line, the doctor and the editor share. */
public record DriftWording(DriftReport report, FrontEnd frontEnd) {
  private static final int MAX_GAPS = 5;

  /** With no final full stop. */
  public String summary() {
    String profile = Headline.files(report.profile().paths());
    double known = report.lostShare() - report.unknownShare();
    String unknown = Numbers.percent(report.unknownShare());
    if (report.functions().isEmpty()) {
      return report.gaps().isEmpty()
          ? "All of "
              + profile
              + " still fits the code"
              + (report.exact() ? "" : ", going by the text")
          : "For "
              + unknown
              + " of "
              + profile
              + " it is not known whether it fits the code"
              + (report.unknownShare() < 1 ? "; the rest does" : "");
    }
    return (report.exact() ? "" : "Up to ")
        + Numbers.percent(known)
        + " of "
        + profile
        + " no longer fits the code, in "
        + Numbers.counted(report.functions().size(), "functions")
        + (report.gaps().isEmpty() ? "" : "; for another " + unknown + " it is not known");
  }

  /** For a status bar; null if no count is lost. */
  public @Nullable String label() {
    if (report.lostShare() == 0) {
      return null;
    }
    return report.lostShare() == report.unknownShare()
        ? "Drift unknown for " + Numbers.percent(report.unknownShare())
        : "Drift " + (report.exact() ? "" : "≤ ") + Numbers.percent(report.lostShare());
  }

  public String accuracy() {
    return report.exact() ? "exact" : "upper-bound";
  }

  public String reason(Lost function) {
    return frontEnd.message(function.reason());
  }

  /** For the functions that are declared on one line, the largest loss first. */
  public String lens(List<Lost> functions) {
    Lost first = functions.get(0);
    String verdict =
        switch (first.state()) {
          case DISCARDED -> "profile discarded";
          case GONE -> "profile lost";
          case EDITED -> "profile may be lost";
          case SHIFTED -> "profile shifted";
        };
    return verdict
        + " · "
        + Numbers.percent(functions.stream().mapToDouble(Lost::share).sum())
        + " of all counts · "
        + reason(first);
  }

  /** The gaps, each with its share, and then the other notices. */
  public List<Notice> notices() {
    Stream<Notice> gaps =
        report.gaps().stream()
            .limit(MAX_GAPS)
            .map(
                gap ->
                    Notice.warning("drift.gap")
                        .with("share", Numbers.percent(gap.share()))
                        .with("cause", gap.reason()));
    return Stream.concat(gaps, report.notices().stream()).toList();
  }
}
