package dev.hotlens.report.code;

import static java.util.stream.Collectors.joining;

import dev.hotlens.analysis.code.Listing;
import dev.hotlens.heat.Measure;
import dev.hotlens.io.Unsigned;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A listing as lines of text, for a terminal and for an editor alike. */
public final class ListingText {
  private static final int MAX_SOURCE_WIDTH = 100;
  private static final int MAX_INSTRUCTION_WIDTH = 140;
  private static final int MAX_CALLERS = 3;
  private static final String NO_LINE = "no line";

  /**
   * One line of text.
   *
   * @param row the instruction that the text shows or introduces; null for a title or a gap
   * @param weight of an instruction, against the heaviest in the listing: from 0 to 1
   */
  public record Line(String text, Listing.@Nullable Row row, double weight) {}

  private final List<Line> lines = new ArrayList<>();
  private final boolean marksAsked;
  private final String ofWhat;
  private final String unit;
  private final long heaviest;
  private final int countWidth;

  /**
   * Lays the listing out.
   *
   * @param marksAsked stars the instructions that were asked for, where nothing lights them up
   */
  public ListingText(Listing listing, Measure measure, boolean marksAsked) {
    this.marksAsked = marksAsked;
    ofWhat = listing.line() == null ? "" : " on " + placeOf(listing.line());
    unit = measure.unit().id();
    heaviest =
        listing.copies().stream()
            .flatMap(copy -> copy.rows().stream())
            .mapToLong(row -> row.count().orElse(0))
            .reduce(0, Unsigned::max);
    countWidth = Numbers.exact(heaviest).length();
    listing.copies().forEach(this::add);
    if (listing.leftOut() > 0) {
      addPlain("");
      addPlain("; and in " + Numbers.counted(listing.leftOut(), "places") + " more, none hotter");
    }
  }

  public List<Line> lines() {
    return lines;
  }

  public String text() {
    return lines.stream().map(line -> line.text + "\n").collect(joining());
  }

  private void add(Listing.Copy copy) {
    if (!lines.isEmpty()) {
      addPlain("");
    }
    addPlain(titleOf(copy));
    List<Listing.Row> rows = copy.rows();
    var arrows = new LoopArrows(rows.stream().map(Listing.Row::code).toList());
    boolean hasContext = marksAsked && !rows.stream().allMatch(Listing.Row::asked);
    String indent = " ".repeat(countWidth + 3);
    for (int i = 0; i < rows.size(); i++) {
      Listing.Row row = rows.get(i);
      if (row.afterGap() && i > 0) {
        addPlain(indent + arrows.before(i) + " ⋮");
      }
      List<Listing.Source> above = i == 0 || row.afterGap() ? List.of() : rows.get(i - 1).stack();
      if (!row.stack().equals(above)) {
        add(indent + arrows.before(i) + " ; " + headingOf(row.stack()), row, 0);
      }
      long count = row.count().orElse(0);
      String shown = count == 0 && row.code().samples().isPresent() ? "" : countOf(row);
      add(
          "%s %s %s %x  %s"
              .formatted(
                  hasContext && row.asked() ? "*" : " ",
                  " ".repeat(countWidth - shown.length()) + shown,
                  arrows.at(i),
                  row.code().address(),
                  Names.cut(row.code().text(), MAX_INSTRUCTION_WIDTH)),
          row,
          count == 0 ? 0 : Unsigned.toDouble(count) / Unsigned.toDouble(heaviest));
    }
  }

  private static String countOf(Listing.Row row) {
    return row.count().isPresent() ? Numbers.exact(row.count().getAsLong()) : "";
  }

  private String titleOf(Listing.Copy copy) {
    List<String> parts = new ArrayList<>();
    parts.add(Names.shorten(copy.host().name()) + " in " + copy.host().binary());
    if (!copy.inlinedAt().isEmpty()) {
      parts.add("inlined at " + callsOf(copy.inlinedAt()));
    }
    copy.samples().ifPresent(samples -> parts.add(Numbers.counted(samples, unit) + ofWhat));
    if (copy.host().isFolded()) {
      parts.add("the linker gave other functions this code too");
    }
    return String.join(" · ", parts);
  }

  private static String headingOf(List<Listing.Source> stack) {
    if (stack.isEmpty()) {
      return NO_LINE;
    }
    Listing.Source own = stack.get(0);
    var heading = new StringBuilder(placeOf(own));
    if (!own.text().isEmpty()) {
      heading.append("  ").append(Names.cut(own.text().replace('\t', ' '), MAX_SOURCE_WIDTH));
    }
    if (stack.size() > 1) {
      heading.append("  [").append(Names.brief(own.function()));
      heading.append(", inlined at ").append(callsOf(stack.subList(1, stack.size()))).append(']');
    }
    return heading.toString();
  }

  /** Of a long path, the nearest calls and the one in the host. */
  private static String callsOf(List<Listing.Source> calls) {
    List<String> places = new ArrayList<>(calls.stream().map(ListingText::placeOf).toList());
    if (places.size() > MAX_CALLERS) {
      places.subList(MAX_CALLERS - 1, places.size() - 1).clear();
      places.add(MAX_CALLERS - 1, "…");
    }
    return String.join(" ← ", places);
  }

  private static String placeOf(Listing.Source source) {
    String path = source.path();
    if (path == null) {
      return NO_LINE;
    }
    String name = path.substring(path.lastIndexOf('/') + 1);
    if (source.line() == 0) {
      return name + " (a line that is gone)";
    }
    return name + ":" + source.line() + (source.stale() ? " (stale)" : "");
  }

  private void addPlain(String text) {
    add(text, null, 0);
  }

  private void add(String text, Listing.@Nullable Row row, double weight) {
    lines.add(new Line(Escape.terminal(text), row, weight));
  }
}
