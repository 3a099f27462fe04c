package dev.hotlens.report.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.CodeHeat;
import dev.hotlens.analysis.review.CodeHeat.Mark;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The phrases that all forms of a review share, as plain text. */
final class Wording {
  static final String ESTIMATES = "~ marks an estimate from the profiled lines nearby.";
  static final String UNPROFILED =
      "The profile has nothing on these files, so their heat is unknown";
  static final String SKIPPED = "Not ranked";
  static final String NOT_SOURCE = "Not source";

  /** How many of the lines that use a changed name are listed for people. */
  static final int USES_LISTED = 3;

  private static final int FILES_LISTED = 5;
  private static final int NAME_WIDTH = 40;
  private static final int CODE_WIDTH = 60;

  private Wording() {}

  /** "Changes since HEAD: 2 hot, 1 unknown" */
  static String headline(HotPaths review) {
    return capitalized(review.title()) + ": " + tally(review);
  }

  /** "2 hot, 1 unknown, 1 gap" */
  static String tally(HotPaths review) {
    List<String> parts = new ArrayList<>();
    for (Heat heat : CodeHeat.BY_CONCERN) {
      if (review.count(heat) > 0) {
        parts.add(review.count(heat) + " " + heat.id());
      }
    }
    if (!review.gaps().isEmpty()) {
      parts.add(Numbers.counted(review.gaps().size(), "gaps"));
    }
    return parts.isEmpty() ? "none to code" : String.join(", ", parts);
  }

  /** "hot · top 10%" */
  static String verdict(CodeHeat heat, HeatScale scale) {
    return heat.count() == null ? heat.heat().id() : Grades.verdict(scale, heat.rank());
  }

  /** "~1.2M", or nothing. */
  static String count(CodeHeat heat, HeatScale scale) {
    return heat.count() == null
        ? ""
        : (heat.is(Mark.ESTIMATED) ? "~" : "") + Numbers.compact(shown(heat, scale));
  }

  /** "~1.2M samples", or nothing. */
  static String amount(CodeHeat heat, HeatScale scale) {
    if (heat.count() == null) {
      return "";
    }
    return (heat.is(Mark.ESTIMATED) ? "~" : "")
        + Grades.amount(scale, shown(heat, scale))
        + (heat.is(Mark.APPROXIMATE) ? " (approximate)" : "")
        + (heat.is(Mark.STALE) ? " (stale)" : "");
  }

  /** "8.6%", or nothing. */
  static String share(Change change) {
    CodeHeat heat = change.heat();
    return heat.count() == null
        ? ""
        : (heat.is(Mark.ESTIMATED) ? "~" : "") + Numbers.percent(change.share());
  }

  /** "modified", or "modified, indirect" */
  static String kind(Change change) {
    return change.extent().kind().id() + (change.isIndirect() ? ", indirect" : "");
  }

  /** "12" or "12-14". A deleted file has only its old lines. */
  static String lines(Change change) {
    Change.Lines lines =
        change.file().after() == null ? change.extent().oldLines() : change.extent().lines();
    return lines.start() + (lines.end() == lines.start() ? "" : "-" + lines.end());
  }

  static String place(WorkspaceView workspace, Change change) {
    return workspace.nameOf(change.file().path()) + ":" + lines(change);
  }

  static String place(WorkspaceView workspace, Change.Use use) {
    return workspace.nameOf(use.file()) + ":" + use.line();
  }

  static List<String> unprofiledFiles(WorkspaceView workspace, HotPaths review) {
    return review.changes().stream()
        .filter(change -> !change.profiled())
        .map(change -> workspace.nameOf(change.file().path()))
        .distinct()
        .toList();
  }

  /** The source files that are not ranked, each with its reason. */
  static List<String> skippedFiles(WorkspaceView workspace, HotPaths review) {
    return review.skipped().stream()
        .filter(file -> file.reason() != Diff.Reason.NOT_SOURCE)
        .map(file -> workspace.nameOf(file.path()) + " (" + reason(file.reason()) + ")")
        .toList();
  }

  /** "Not source: a.md, b.png and 3 more files", with each name quoted; empty if all is source. */
  static String notSource(WorkspaceView workspace, HotPaths review, UnaryOperator<String> quote) {
    List<String> names =
        review.skipped().stream()
            .filter(file -> file.reason() == Diff.Reason.NOT_SOURCE)
            .map(file -> workspace.nameOf(file.path()))
            .toList();
    return names.isEmpty() ? "" : NOT_SOURCE + ": " + some(names, FILES_LISTED, "files", quote);
  }

  /** "a, b and 3 more files" */
  static <T> String some(
      List<T> items, int limit, String plural, Function<? super T, String> word) {
    return items.stream().limit(limit).map(word).collect(joining(", "))
        + (items.size() > limit ? " " + more(items.size() - limit, plural) : "");
  }

  static String reason(Diff.Reason reason) {
    return switch (reason) {
      case NOT_SOURCE -> "not source";
      case BINARY -> "binary file";
      case UNREADABLE -> "unreadable";
      case PATCH_DOES_NOT_FIT -> "the patch does not fit";
      case NO_CODE -> "no code";
      case SAME_CODE -> "only comments or white space changed";
      case REARRANGED -> "only braces or the order of functions changed";
      case RENAMED -> "renamed";
    };
  }

  /** Where a change has no data, its function's heat is the next best thing. */
  static String function(Change change) {
    Change.Function function = change.focus().function();
    if (function == null) {
      return "";
    }
    Heat whole = function.heat().heat();
    boolean hint = change.is(Heat.UNKNOWN) && whole != Heat.UNKNOWN;
    return Names.shorten(function.name(), NAME_WIDTH) + (hint ? " (" + whole.id() + ")" : "");
  }

  static String code(String line) {
    return Names.cut(line.replace('\t', ' '), CODE_WIDTH);
  }

  /** The name through which a change reaches its uses; empty if it has none. */
  static String name(Change change) {
    return change.indirect() == null ? "" : Names.cut(change.indirect().name(), NAME_WIDTH);
  }

  /** "Modified code in parse is hot · top 10%: 1,200 samples." */
  static String sentence(WorkspaceView workspace, Change change, HeatScale scale) {
    CodeHeat heat = change.heat();
    String subject =
        capitalized(change.extent().kind().id())
            + " code"
            + (function(change).isEmpty() ? "" : " in " + function(change));
    if (change.is(Heat.UNKNOWN)) {
      return subject + " has no profile data.";
    }
    String amount = amount(heat, scale);
    String judged =
        subject + " is " + verdict(heat, scale) + (amount.isEmpty() ? "" : ": " + amount);
    if (change.isIndirect()) {
      return judged
          + ", indirectly: "
          + name(change)
          + " is used at "
          + some(change.uses(), USES_LISTED, "lines", use -> place(workspace, use))
          + ".";
    }
    return judged + (heat.is(Mark.ESTIMATED) ? ", estimated from the lines nearby." : ".");
  }

  static String more(long count, String plural) {
    return "and " + Numbers.exact(count) + " more " + Numbers.unit(count, plural);
  }

  private static long shown(CodeHeat heat, HeatScale scale) {
    CodeHeat.Count count = requireNonNull(heat.count());
    return scale.measure().hasTotals() ? count.total() : count.self();
  }

  private static String capitalized(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
