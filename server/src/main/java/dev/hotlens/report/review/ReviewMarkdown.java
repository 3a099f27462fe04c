package dev.hotlens.report.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.CodeHeat;
import dev.hotlens.analysis.review.Gap;
import dev.hotlens.analysis.review.Gate;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.Notice;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A review as a pull-request comment: the verdict, the changes that matter, and the rest folded.
 */
public final class ReviewMarkdown {
  /**
   * GitHub refuses a comment of more than 65,536 characters. These limits, in bytes, add up to
   * less, with room for the few lines around them.
   */
  private static final int MAIN_TABLE_BYTES = 32_000;

  private static final int FOLDED_TABLE_BYTES = 14_000;
  private static final int LIST_BYTES = 3_000;
  private static final int LINE_WIDTH = 300;
  private static final int MAX_ROWS = 50;

  private final WorkspaceView workspace;
  private final HotPaths review;
  private final @Nullable Gate gate;
  private final HeatScale scale;
  private final SourceLinks links;

  public ReviewMarkdown(WorkspaceView workspace, HotPaths review, @Nullable Gate gate) {
    this.workspace = workspace;
    this.review = review;
    this.gate = gate;
    scale = review.profile().scale();
    links = new SourceLinks(workspace);
  }

  public void print(PrintWriter out) {
    out.println("### " + verdict() + "\n");
    out.println(Escape.markdown(Names.cut(Wording.headline(review), LINE_WIDTH)) + ".");
    List<Notice> gaps = review.gaps().stream().map(Gap::cause).toList();
    printList("**Not read**", gaps.stream().map(FrontEnd.COMMAND_LINE::text).toList(), "gaps", out);
    List<Change> profiled = review.changes().stream().filter(Change::profiled).toList();
    printTable(
        profiled.stream().filter(change -> !change.is(Heat.COLD)).toList(), MAIN_TABLE_BYTES, out);
    if (profiled.stream().anyMatch(change -> change.heat().is(CodeHeat.Mark.ESTIMATED))) {
      out.println("\n" + Escape.markdown(Wording.ESTIMATES));
    }
    printList(Wording.UNPROFILED, Wording.unprofiledFiles(workspace, review), "files", out);
    printFolded(
        profiled.stream().filter(change -> change.is(Heat.COLD)).toList(),
        review.notices().stream().filter(notice -> !gaps.contains(notice)).toList(),
        out);
    out.println("\nProfile: " + code(Headline.whole(review.profile())));
    String notSource =
        Wording.notSource(
            workspace, review, name -> Escape.markdownCode(Names.cut(name, LINE_WIDTH / 3)));
    if (!notSource.isEmpty()) {
      out.println("\n" + notSource + ".");
    }
  }

  private String verdict() {
    long count = gate == null ? review.count(Heat.HOT) : gate.countTripping(review);
    String code =
        gate == null
            ? "hot code"
            : gate.isGrade()
                ? "code in the " + gate.id().replace('-', ' ') + "%"
                : gate.heat() == Heat.WARM ? "warm or hot code" : "hot code";
    String found;
    if (count > 0) {
      found = Numbers.counted(count, "changes") + (count == 1 ? " touches " : " touch ") + code;
    } else if (!review.gaps().isEmpty()) {
      found = "some changes could not be judged";
    } else {
      found =
          "no change "
              + (review.count(Heat.UNKNOWN) > 0 ? "is known to touch " : "touches ")
              + code;
    }
    return (gate == null
            ? "Hotlens: "
            : gate.passes(review) ? "Hotlens passed: " : "Hotlens failed: ")
        + found;
  }

  private void printFolded(List<Change> cold, List<Notice> notices, PrintWriter out) {
    List<String> skipped = Wording.skippedFiles(workspace, review);
    String summary =
        Stream.of(
                cold.isEmpty() ? "" : Numbers.counted(cold.size(), "cold changes"),
                skipped.isEmpty() ? "" : Numbers.counted(skipped.size(), "files") + " not ranked",
                notices.isEmpty() ? "" : Numbers.counted(notices.size(), "notes"))
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    if (!summary.isEmpty()) {
      out.println("\n<details><summary>" + summary + "</summary>");
      printTable(cold, FOLDED_TABLE_BYTES, out);
      printList(Wording.SKIPPED, skipped, "files", out);
      printList("Notes", notices.stream().map(FrontEnd.COMMAND_LINE::text).toList(), "notes", out);
      out.println("\n</details>");
    }
  }

  private void printTable(List<Change> changes, int bytes, PrintWriter out) {
    if (!changes.isEmpty()) {
      out.println(
          "\n| Heat | Share of run | Count | Change | Where | Code |\n|---|--:|--:|---|---|---|");
      printUpTo(bytes, changes.stream().map(this::row).iterator(), changes.size(), "changes", out);
    }
  }

  private static void printList(String title, List<String> items, String plural, PrintWriter out) {
    if (!items.isEmpty()) {
      out.println("\n" + title + ":\n");
      printUpTo(
          LIST_BYTES,
          items.stream().map(item -> "- " + code(item)).iterator(),
          items.size(),
          plural,
          out);
    }
  }

  private static void printUpTo(
      int bytes, Iterator<String> lines, int count, String plural, PrintWriter out) {
    int printed = 0;
    for (int left = bytes; printed < Math.min(count, MAX_ROWS); printed++) {
      String line = lines.next();
      left -= line.getBytes(UTF_8).length + 1;
      if (left < 0) {
        break;
      }
      out.println(line);
    }
    if (printed < count) {
      out.println("\n… " + Wording.more(count - printed, plural) + ".");
    }
  }

  private String row(Change change) {
    // A recording's grade is its share, which has a column of its own.
    String verdict =
        Escape.markdown(
            scale.measure().hasTotals()
                ? change.heat().heat().id()
                : Wording.verdict(change.heat(), scale));
    String where = link(Wording.place(workspace, change), links.of(change));
    if (change.isIndirect()) {
      where +=
          ": "
              + cell(Wording.name(change))
              + " is used at "
              + Wording.some(
                  change.uses(),
                  Wording.USES_LISTED,
                  "lines",
                  use -> link(use.file().getFileName() + ":" + use.line(), links.of(change, use)));
    } else if (!Wording.function(change).isEmpty()) {
      where += " in " + cell(Wording.function(change));
    }
    return Stream.of(
            change.is(Heat.HOT) ? "**" + verdict + "**" : verdict,
            Escape.markdown(Wording.share(change)),
            Escape.markdown(Wording.amount(change.heat(), scale)),
            Wording.kind(change),
            where,
            cell(Wording.code(change.focus().text())))
        .collect(joining(" | ", "| ", " |"));
  }

  private static String link(String label, String address) {
    return "[" + cell(label) + "](" + address + ")";
  }

  private static String cell(String text) {
    return text.isBlank() ? "" : Escape.markdownCodeCell(text);
  }

  private static String code(String text) {
    return Escape.markdownCode(Names.cut(text, LINE_WIDTH));
  }
}
