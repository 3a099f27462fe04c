package dev.hotlens.report.remarks;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.Cause;
import dev.hotlens.analysis.remarks.Finding;
import dev.hotlens.analysis.remarks.Findings;
import dev.hotlens.analysis.remarks.PlacedFinding;
import dev.hotlens.analysis.remarks.Weight;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.workspace.remarks.BuildRemarks;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is said of a finding, in every front end. */
public final class RemarkWords {
  private static final int MAX_FUNCTIONS = 3;
  private static final Pattern REPEATED_VERDICT = Pattern.compile("^(loop )?not vectorized: ");
  private static final Pattern COST = Pattern.compile(" [\\d.]+e[+-]\\d+ total [a-z ]+? cost");

  private RemarkWords() {}

  /** Two or three words, for a hint. */
  public static String mark(Finding finding) {
    return switch (finding.topic()) {
      case LOOP -> "not vectorised";
      case CALL -> "not inlined";
      case LOAD -> "reloaded";
      case SPILL -> "spills";
      case OTHER_MISS, LOOP_REASON, DETAIL -> "missed";
    };
  }

  /** Of a miss. */
  static String title(Finding finding) {
    return switch (finding.topic()) {
      case LOOP -> "Loop not vectorised";
      case CALL -> Names.brief(finding.remark().readableCallee()) + " not inlined";
      case LOAD -> "Load repeated";
      case SPILL -> "Loop spills registers";
      case OTHER_MISS, LOOP_REASON, DETAIL -> "Missed by " + finding.header().pass();
    };
  }

  /** The compiler's own words: a loop's reasons, or else the message. */
  static List<String> explanation(PlacedFinding placed) {
    return placed.reasons().isEmpty() ? List.of(message(placed.finding())) : reasons(placed);
  }

  /** Without the register allocator's estimates, which have no unit. */
  static String message(Finding finding) {
    return COST.matcher(finding.remark().readableMessage())
        .replaceAll(",")
        .replace(", generated", "");
  }

  static List<String> reasons(PlacedFinding placed) {
    return placed.reasons().stream()
        .map(
            reason ->
                withoutVerdict(reason.message())
                    + (reason.line() == 0 || reason.line() == placed.line()
                        ? ""
                        : " (line " + reason.line() + ")"))
        .toList();
  }

  static String withoutVerdict(String reason) {
    return REPEATED_VERDICT.matcher(reason).replaceFirst("");
  }

  /** "in f, g and 2 more", and whatever makes it less sure. */
  static List<String> circumstances(PlacedFinding placed) {
    Finding finding = placed.finding();
    List<String> parts = new ArrayList<>();
    List<String> functions = finding.functions().stream().map(Names::brief).distinct().toList();
    if (!functions.isEmpty()) {
      int more = functions.size() - MAX_FUNCTIONS;
      parts.add(
          "in "
              + String.join(", ", functions.subList(0, Math.min(MAX_FUNCTIONS, functions.size())))
              + (more > 0 ? " and " + more + " more" : ""));
    }
    if (finding.isInlined()) {
      parts.add("inlined from " + libraryPlace(finding));
    }
    parts.addAll(doubts(placed));
    return parts;
  }

  static String libraryPlace(Finding finding) {
    return SourceFile.join("", finding.header().file()) + ":" + finding.header().line();
  }

  static List<String> doubts(PlacedFinding placed) {
    return Stream.of(
            placed.finding().ofOtherBuild() ? "of another build" : "",
            placed.stale() ? "stale: the line has changed since" : "")
        .filter(doubt -> !doubt.isEmpty())
        .toList();
  }

  /** "src/a.c:12"; empty if the compiler gave no place. */
  static String place(PlacedFinding placed, WorkspaceView workspace) {
    return fileOf(placed, workspace) + (placed.line() == 0 ? "" : ":" + placed.line());
  }

  static String fileOf(PlacedFinding placed, WorkspaceView workspace) {
    return placed.path() == null
        ? placed.finding().header().file()
        : workspace.nameOf(placed.path());
  }

  /** A share of the samples, or a count of executions; empty if there is none. */
  static String amount(Weight weight, HeatScale scale) {
    if (weight.of() == Weight.Of.NOTHING) {
      return "";
    }
    return scale.measure().hasTotals()
        ? Numbers.percent(scale.share(weight.weight()))
        : Numbers.compact(weight.count());
  }

  static String summary(Findings findings, int shown, boolean all) {
    BuildRemarks build = findings.build();
    String read =
        Numbers.counted(build.total(), "remarks")
            + " in "
            + Numbers.counted(build.files().size(), "files");
    if (all) {
      return Numbers.exact(shown) + " distinct, of " + read;
    }
    return (shown == 0 ? "None" : Numbers.exact(shown)) + " to act on in hot code, of " + read;
  }

  static @Nullable String advice(Finding finding) {
    Cause cause = finding.cause();
    return cause == null ? null : Advice.of(cause, finding.header());
  }
}
