package dev.hotlens.report.review;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.analysis.review.Touch;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The phrases that all forms of a review share, as plain text. */
final class Wording {
  static final String ESTIMATES = "~ marks an estimate from the profiled lines nearby.";
  static final String UNPROFILED =
      "The profile has nothing on these files, so their heat is unknown";

  static final String SKIPPED = "Not ranked";
  private static final int NAME_WIDTH = 40;
  private static final int CODE_WIDTH = 60;

  private Wording() {}

  /** "2 hot, 1 unknown" */
  static String tally(HotPaths review) {
    List<String> parts = new ArrayList<>();
    for (Heat heat : Touch.BY_CONCERN) {
      if (review.count(heat) > 0) {
        parts.add(review.count(heat) + " " + heat.id());
      }
    }
    return parts.isEmpty() ? "none to code" : String.join(", ", parts);
  }

  /** "Changes since HEAD: 2 hot, 1 unknown" */
  static String headline(HotPaths review) {
    String title = review.title();
    return title.substring(0, 1).toUpperCase(Locale.ROOT)
        + title.substring(1)
        + ": "
        + tally(review);
  }

  /** "hot · top 10%" */
  static String verdict(Touch touch, HeatScale scale) {
    return touch.count().isPresent() ? Grades.verdict(scale, touch.rank()) : touch.heat().id();
  }

  /** "~1.2M samples", or nothing. */
  static String amount(Touch touch, HeatScale scale) {
    if (touch.count().isEmpty()) {
      return "";
    }
    long count = scale.measure().hasTotals() ? touch.total() : touch.count().getAsLong();
    return (touch.estimated() ? "~" : "")
        + Grades.amount(scale, count)
        + (touch.approximate() ? " (approximate)" : "")
        + (touch.stale() ? " (stale)" : "");
  }

  /** "12" or "12-14" */
  static String lines(Change change) {
    Change.Lines lines = change.lines();
    return lines.start() + (lines.end() == lines.start() ? "" : "-" + lines.end());
  }

  static String place(WorkspaceView workspace, Change change) {
    return workspace.nameOf(change.file().path()) + ":" + lines(change);
  }

  static List<String> unprofiledFiles(WorkspaceView workspace, HotPaths review) {
    return review.changes().stream()
        .filter(change -> !change.profiled())
        .map(change -> workspace.nameOf(change.file().path()))
        .distinct()
        .toList();
  }

  static List<String> skippedFiles(WorkspaceView workspace, HotPaths review) {
    return review.skipped().stream()
        .map(file -> workspace.nameOf(file.path()) + " (" + file.reason() + ")")
        .toList();
  }

  /** Where a change has no data, its function's heat is the next best thing. */
  static String function(Change change) {
    Change.Function function = change.function();
    if (function == null) {
      return "";
    }
    boolean hint = change.heat() == Heat.UNKNOWN && function.touch().heat() != Heat.UNKNOWN;
    return Names.shorten(function.name(), NAME_WIDTH)
        + (hint ? " (" + function.touch().heat().id() + ")" : "");
  }

  static String code(Change change) {
    return Names.cut(change.text().replace('\t', ' '), CODE_WIDTH);
  }

  /** "Modified code in parse is hot · top 10%: 1,200 samples." */
  static String sentence(Change change, HeatScale scale) {
    Touch touch = change.touch();
    String kind = change.kind().id();
    String subject =
        kind.substring(0, 1).toUpperCase(Locale.ROOT)
            + kind.substring(1)
            + " code"
            + (change.function() == null ? "" : " in " + function(change));
    if (touch.heat() == Heat.UNKNOWN) {
      return subject + " has no profile data.";
    }
    String amount = amount(touch, scale);
    return subject
        + " is "
        + verdict(touch, scale)
        + (amount.isEmpty() ? "" : ": " + amount)
        + (touch.estimated() ? ", estimated from the lines nearby." : ".");
  }

  static String more(long count, String plural) {
    return "and " + Numbers.exact(count) + " more " + Numbers.unit(count, plural);
  }
}
