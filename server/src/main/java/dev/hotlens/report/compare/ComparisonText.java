package dev.hotlens.report.compare;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.compare.Amount;
import dev.hotlens.analysis.compare.Basis;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.compare.ProgramChanges;
import dev.hotlens.analysis.compare.Verdict;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.format.Table;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.runs.KeptRun;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What {@code compare} prints for people.
 *
 * @param limit the most rows of each table
 */
public record ComparisonText(ChangeLists lists, int limit, PrintWriter out) {
  public void print() {
    Comparison comparison = lists.comparison();
    Judge judge = comparison.judge();
    Change whole = judge.whole();
    Change elapsed = judge.elapsed();
    out.println(Escape.terminal(ChangeWords.headline(judge)));
    printSide("A", comparison.before(), whole.before(), elapsed == null ? null : elapsed.before());
    printSide("B", comparison.after(), whole.after(), elapsed == null ? null : elapsed.after());
    List<Comparison.Row> functions = lists.functions();
    List<ProgramChanges.Entry> libraries = lists.libraries();
    List<Comparison.Row> lines = lists.lines();
    if (functions.isEmpty() && libraries.isEmpty() && lines.isEmpty()) {
      out.println(
          "\nNo function or line changed "
              + (judge.basis().isByShare() ? "its share." : "beyond noise."));
    }
    boolean hasSelf =
        functions.stream()
            .anyMatch(
                row -> row.self() != null && row.self().difference() != row.change().difference());
    printTable(
        "function",
        hasSelf,
        functions,
        row -> new Cells(row.change(), row.self(), lists.placeOf(row), Names.shorten(row.text())));
    printTable(
        "library function, without its calls",
        false,
        libraries,
        entry ->
            new Cells(
                entry.self(),
                null,
                requireNonNullElse(entry.binary(), ""),
                Names.shorten(entry.name())));
    printTable(
        "line",
        false,
        lines,
        row ->
            new Cells(
                row.change(), null, lists.placeOf(row), Names.cut(row.text(), Names.ROW_WIDTH)));
  }

  private record Cells(Change change, @Nullable Change self, String place, String text) {}

  private void printSide(
      String label, LoadedProfile profile, Amount whole, @Nullable Amount elapsed) {
    KeptRun run = profile.spec().run();
    Basis basis = lists.comparison().judge().basis();
    var parts = new StringJoiner(" · ", label + ": ", "");
    if (run == null || run.command().isEmpty() || basis.isByShare()) {
      parts.add(Headline.whole(profile));
    } else {
      parts.add(
          Headline.files(profile.paths())
              + ": "
              + Names.cut(String.join(" ", run.command()), Names.ROW_WIDTH));
      parts.add(
          ChangeWords.withSpread(basis, whole)
              + (basis.event().isEmpty() ? " of CPU time" : " " + basis.event()));
      if (elapsed != null) {
        parts.add(ChangeWords.seconds(elapsed.value()) + " on the clock");
      }
      parts.add(Numbers.counted(whole.repeats(), "runs"));
    }
    out.println(Escape.terminal(parts.toString()));
  }

  private <T> void printTable(
      String what, boolean hasSelf, List<T> rows, Function<T, Cells> cellsOf) {
    if (rows.isEmpty()) {
      return;
    }
    boolean hasVerdict = !lists.comparison().judge().basis().isByShare();
    var table = new Table((hasVerdict ? "r" : "") + (hasSelf ? "r" : "") + "rrrll");
    table.row(
        present(
            hasVerdict ? "" : null, "change", hasSelf ? "self" : null, "A", "B", "where", what));
    for (T row : rows.subList(0, Math.min(limit, rows.size()))) {
      Cells cells = cellsOf.apply(row);
      Change change = cells.change;
      table.row(
          present(
              hasVerdict ? ChangeWords.brief(change) : null,
              ChangeWords.difference(change),
              hasSelf ? ChangeWords.difference(requireNonNullElse(cells.self, change)) : null,
              cell(change, change.before(), Verdict.NEW),
              cell(change, change.after(), Verdict.GONE),
              cells.place,
              cells.text));
    }
    out.println();
    table.print(out, "");
    if (rows.size() > limit) {
      out.println("and " + Numbers.exact(rows.size() - limit) + " more");
    }
  }

  /** A share of nothing may only mean that no sample fell there. */
  private static String cell(Change change, Amount amount, Verdict ifUnknown) {
    boolean unknown =
        change.verdict() == ifUnknown || (change.basis().isByShare() && amount.value() == 0);
    return unknown ? "no data" : ChangeWords.amount(change.basis(), amount);
  }

  private static String[] present(@Nullable String... cells) {
    return Arrays.stream(cells).filter(Objects::nonNull).toArray(String[]::new);
  }
}
