package dev.hotlens.report;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.io.Unsigned;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Table;
import dev.hotlens.transform.instr.InstrOverlap;
import dev.hotlens.transform.sample.SampleOverlap;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An overlap's figures, labelled as llvm-profdata labels them so that scripts read both. */
public final class OverlapText {
  /**
   * Which functions to list: those that any of the first three picks or, with none set, the {@code
   * top} that differ most.
   */
  public record Listing(
      @Nullable String namePart, @Nullable Long minCount, double maxSimilarity, int top) {
    private boolean picksAny() {
      return namePart != null || minCount != null || maxSimilarity > 0;
    }

    private boolean picks(Row row) {
      return (namePart != null && row.name.contains(namePart))
          || (minCount != null && !Unsigned.less(row.testMaxCount, minCount))
          || row.similarity < maxSimilarity;
    }
  }

  private record Row(
      String name,
      double cost,
      double similarity,
      double baseShare,
      double testShare,
      long testMaxCount) {}

  /** A cost that would print as 0.000%. */
  private static final double NEGLIGIBLE = 5e-6;

  private final Listing listing;
  private final PrintWriter out;

  public OverlapText(Path base, Path test, Listing listing, PrintWriter out) {
    this.listing = listing;
    this.out = out;
    out.println(
        Escape.terminal(
            "Profile overlap information for base_profile: "
                + base
                + " and test_profile: "
                + test));
    out.println("Program level:");
  }

  public void print(InstrOverlap overlap) {
    out.println("  # of functions overlap: " + overlap.common);
    if (overlap.mismatched > 0) {
      out.println("  # of functions mismatch: " + overlap.mismatched);
    }
    if (overlap.onlyInTest > 0) {
      out.println("  # of functions only in test_profile: " + overlap.onlyInTest);
    }
    print("Edge", overlap.edges, overlap);
    overlap.values.forEach(
        (kind, figures) ->
            print(
                switch (kind) {
                  case CALL_TARGET -> "IndirectCall";
                  case MEMORY_SIZE -> "MemOP";
                  case VTABLE -> "VTable";
                },
                figures,
                overlap));
    list(
        overlap.differences.stream()
            .map(
                each -> {
                  double mean = (each.baseShare() + each.testShare()) / 2;
                  return new Row(
                      each.name(),
                      each.cost(),
                      mean == 0 ? 1 : 1 - each.cost() / mean,
                      each.baseShare(),
                      each.testShare(),
                      each.testMaxCount());
                }));
  }

  public void print(SampleOverlap overlap) {
    SampleOverlap.Samples samples = overlap.samples();
    out.println("  Whole program profile similarity: " + percent(overlap.similarity()));
    out.println("  Whole program sample overlap: " + percent(samples.overlap()));
    out.println(
        "    percentage of samples unique in base profile: " + percent(samples.baseUniqueShare()));
    out.println(
        "    percentage of samples unique in test profile: " + percent(samples.testUniqueShare()));
    out.println("    total samples in base profile: " + Long.toUnsignedString(samples.base()));
    out.println("    total samples in test profile: " + Long.toUnsignedString(samples.test()));
    print("Function", "functions", overlap.functions());
    print("Hot-function", "hot functions", overlap.hotFunctions());
    print("Hot-block", "hot blocks", overlap.hotBlocks());
    list(
        overlap.details().stream()
            .map(
                each ->
                    new Row(
                        each.name(),
                        each.difference(),
                        each.similarity(),
                        each.baseWeight(),
                        each.testWeight(),
                        each.testMaxCount())));
  }

  private void print(String what, InstrOverlap.Figures figures, InstrOverlap overlap) {
    out.println("  " + what + " profile overlap: " + percent(figures.overlap));
    if (overlap.mismatched > 0) {
      out.println("  Mismatched count percentage (" + what + "): " + percent(figures.mismatched));
    }
    if (overlap.onlyInTest > 0) {
      out.println(
          "  Percentage of "
              + what
              + " profile only in test_profile: "
              + percent(figures.onlyInTest));
    }
    out.printf(Locale.ROOT, "  %s profile base count sum: %.0f%n", what, figures.baseSum);
    out.printf(Locale.ROOT, "  %s profile test count sum: %.0f%n", what, figures.testSum);
  }

  private void print(String title, String things, SampleOverlap.Sets sets) {
    out.println("  " + title + " overlap: " + percent(sets.overlap()));
    out.println("    overlap " + things + ": " + sets.common());
    out.println("    " + things + " unique in base profile: " + sets.onlyInBase());
    out.println("    " + things + " unique in test profile: " + sets.onlyInTest());
  }

  private void list(Stream<Row> all) {
    List<Row> rows =
        (listing.picksAny()
                ? all.filter(listing::picks)
                : all.filter(row -> row.cost >= NEGLIGIBLE).limit(listing.top))
            .toList();
    if (rows.isEmpty()) {
      return;
    }
    Map<String, String> readable = Demangler.demangle(rows.stream().map(Row::name).toList());
    out.println("Functions that differ most:");
    var table = new Table("rrrrl");
    table.row("costs", "alike", "of base", "of test", "function");
    for (Row row : rows) {
      table.row(
          percent(row.cost),
          percent(row.similarity),
          percent(row.baseShare),
          percent(row.testShare),
          Names.shorten(readable.getOrDefault(row.name, row.name)));
    }
    table.print(out, "  ");
  }

  /** Rounds the exact value, as C's printf does and Java's does not. */
  private static String percent(double share) {
    return new BigDecimal(share * 100).setScale(3, RoundingMode.HALF_EVEN) + "%";
  }
}
