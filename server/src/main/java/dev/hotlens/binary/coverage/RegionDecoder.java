package dev.hotlens.binary.coverage;

import dev.hotlens.binary.coverage.Region.Kind;
import dev.hotlens.binary.coverage.Region.Origin;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the regions of one function and gives them their counts. */
final class RegionDecoder {
  private static final long EXPANSION_BIT = 4;
  private static final int CODE = 0;
  private static final int SKIPPED = 2;
  private static final int BRANCH = 4;
  private static final int MCDC_DECISION = 5;
  private static final int MCDC_BRANCH = 6;
  private static final long GAP_BIT = 1L << 31;
  private static final long LAST_COLUMN = 0xffff_ffffL;

  /** A region as stored. An expansion has no count of its own. */
  private record Stored(Kind kind, long start, long end, long count, @Nullable Text expanded) {}

  /** What LLVM calls a file id: the function's body, or one expansion of a macro or #include. */
  private static final class Text {
    final String file;
    final List<Stored> regions = new ArrayList<>();
    boolean expanded;
    int bodyLine;
    long firstCount;

    Text(String file) {
      this.file = file;
    }
  }

  private final Cursor data;
  private final List<Text> texts = new ArrayList<>();
  private final CounterExpressions expressions;
  private int line;

  RegionDecoder(Cursor data, FileTable table, long @Nullable [] counters) {
    this.data = data;
    for (String file : table.readFiles(data)) {
      texts.add(new Text(file));
    }
    expressions = new CounterExpressions(data, counters);
  }

  MappedFunction.Regions decode() {
    for (Text text : texts) {
      line = 0;
      for (int left = data.count(data.uleb(), 5, "regions"); left > 0; left--) {
        readRegion(text.regions);
      }
    }
    List<Text> order = outermostFirst();
    for (int i = order.size() - 1; i >= 0; i--) {
      Text text = order.get(i);
      text.firstCount = text.regions.isEmpty() ? 0 : countOf(text.regions.get(0));
    }
    List<Region> regions = new ArrayList<>();
    for (Text text : order) {
      addRegions(text, text.equals(order.get(0)), regions);
    }
    return new MappedFunction.Regions(regions, expressions.countersFit());
  }

  private void readRegion(List<Stored> regions) {
    long header = data.uleb();
    if (!CounterExpressions.isZero(header)) {
      regions.add(readRange(Kind.CODE, expressions.evaluate(header), null));
    } else if ((header & EXPANSION_BIT) != 0) {
      regions.add(readRange(Kind.EXPANSION, 0, expand(header >>> 3)));
    } else {
      switch ((int) Math.min(header >>> 3, Integer.MAX_VALUE)) {
        case CODE -> regions.add(readRange(Kind.CODE, 0, null));
        case SKIPPED -> regions.add(readRange(Kind.SKIPPED, 0, null));
        case BRANCH -> readBranch(0, regions);
        case MCDC_BRANCH -> readBranch(3, regions);
        case MCDC_DECISION -> {
          skipNumbers(2);
          readRange(Kind.CODE, 0, null);
        }
        default -> throw data.error("region kind " + (header >>> 3) + " is unknown");
      }
    }
  }

  /** A side that the compiler knows is never taken has no counter, and is no branch. */
  private void readBranch(int conditionIds, List<Stored> regions) {
    long whenTrue = data.uleb();
    long whenFalse = data.uleb();
    skipNumbers(conditionIds);
    Stored taken = readRange(Kind.BRANCH_TRUE, expressions.evaluate(whenTrue), null);
    if (!CounterExpressions.isZero(whenTrue)) {
      regions.add(taken);
    }
    if (!CounterExpressions.isZero(whenFalse)) {
      long count = expressions.evaluate(whenFalse);
      regions.add(new Stored(Kind.BRANCH_FALSE, taken.start, taken.end, count, null));
    }
  }

  private Stored readRange(Kind kind, long count, @Nullable Text expanded) {
    line += number(Limits.MAX_SOURCE_LINE - line, "a region's line");
    long startColumn = column();
    int endLine = line + number(Limits.MAX_SOURCE_LINE - line, "a region's last line");
    long endField = column();
    long endColumn = endField & ~GAP_BIT;
    boolean wholeLines = startColumn == 0 && endColumn == 0;
    long start = Region.position(line, wholeLines ? 1 : startColumn);
    long end = Region.position(endLine, wholeLines ? LAST_COLUMN : endColumn);
    if (end < start) {
      throw data.error("a region ends before it starts");
    }
    return new Stored(endField == endColumn ? kind : Kind.GAP, start, end, count, expanded);
  }

  private int number(int largest, String what) {
    long value = data.uleb();
    if (value < 0 || value > largest) {
      throw data.error(what + " is past the limit of " + Limits.MAX_SOURCE_LINE);
    }
    return (int) value;
  }

  private long column() {
    long column = data.uleb();
    if (column >>> 32 != 0) {
      throw data.error("a region's column is larger than 32 bits");
    }
    return column;
  }

  private void skipNumbers(int count) {
    for (int i = 0; i < count; i++) {
      data.uleb();
    }
  }

  private Text expand(long id) {
    if (id >= texts.size() || texts.get((int) id).expanded) {
      throw data.error("a region expands file " + id + ", which is missing or expanded twice");
    }
    Text text = texts.get((int) id);
    text.expanded = true;
    return text;
  }

  /** The body comes first, and every other text after the one that expands it. */
  private List<Text> outermostFirst() {
    List<Text> order = new ArrayList<>();
    Deque<Text> waiting = new ArrayDeque<>(texts);
    waiting.removeIf(text -> text.expanded);
    while (!waiting.isEmpty()) {
      Text text = waiting.remove();
      order.add(text);
      for (Stored region : text.regions) {
        if (region.expanded != null) {
          region.expanded.bodyLine =
              order.size() == 1 ? Region.lineOf(region.start) : text.bodyLine;
          waiting.add(region.expanded);
        }
      }
    }
    if (order.size() < texts.size()) {
      throw data.error("a macro expands to itself");
    }
    return order;
  }

  private static long countOf(Stored region) {
    return region.expanded == null ? region.count : region.expanded.firstCount;
  }

  private static void addRegions(Text text, boolean isBody, List<Region> regions) {
    for (Stored region : text.regions) {
      regions.add(
          new Region(
              region.kind,
              isBody ? Origin.BODY : originOf(text),
              text.file,
              region.start,
              region.end,
              isBody ? Region.lineOf(region.start) : text.bodyLine,
              countOf(region)));
    }
  }

  /** A macro's text follows "#define", so it cannot start its file as an included text does. */
  private static Origin originOf(Text text) {
    boolean startsFile = text.regions.get(0).start == Region.position(1, 1);
    return text.expanded && !startsFile ? Origin.MACRO : Origin.INCLUDED;
  }
}
