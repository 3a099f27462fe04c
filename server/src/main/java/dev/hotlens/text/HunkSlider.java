package dev.hotlens.text;

import dev.hotlens.text.LineDiff.Hunk;
import java.util.ArrayList;
import java.util.List;

/**
 * An inserted or deleted block that starts or ends like its neighbour fits in several places. This
 * picks the one where it looks most like a whole statement or function, so that the neighbour keeps
 * its own first and last lines.
 */
final class HunkSlider {
  private static final int MAX_DISTANCE = 100;

  private HunkSlider() {}

  static List<Hunk> slideAll(List<Hunk> hunks, Hunk window, Document before, Document after) {
    List<Hunk> slid = new ArrayList<>();
    for (int i = 0; i < hunks.size(); i++) {
      Hunk hunk = hunks.get(i);
      int floor = i == 0 ? window.oldStart() : slid.get(i - 1).oldEnd() + 1;
      int ceiling = i + 1 == hunks.size() ? window.oldEnd() : hunks.get(i + 1).oldStart() - 1;
      int up = Math.min(MAX_DISTANCE, hunk.oldStart() - floor);
      int down = Math.min(MAX_DISTANCE, ceiling - hunk.oldEnd());
      int by = 0;
      if (hunk.oldCount() == 0) {
        by = bestShift(after, hunk.newStart(), hunk.newCount(), up, down);
      } else if (hunk.newCount() == 0) {
        by = bestShift(before, hunk.oldStart(), hunk.oldCount(), up, down);
      }
      slid.add(
          new Hunk(hunk.oldStart() + by, hunk.oldCount(), hunk.newStart() + by, hunk.newCount()));
    }
    return slid;
  }

  private static int bestShift(Document text, int start, int count, int up, int down) {
    int first = start;
    while (start - first < up
        && CodeText.same(text.line(first - 1), text.line(first - 1 + count))) {
      first--;
    }
    int best = first;
    for (int at = first + 1;
        at - start <= down && CodeText.same(text.line(at - 1), text.line(at - 1 + count));
        at++) {
      if (cost(text, at) + cost(text, at + count) <= cost(text, best) + cost(text, best + count)) {
        best = at;
      }
    }
    return best - start;
  }

  /** Of a cut above this line: least between statements, at the outermost level. */
  private static int cost(Document text, int line) {
    String below = text.line(line);

    String above = text.line(line - 1).strip();
    boolean between = above.isEmpty() || above.endsWith("}") || above.endsWith(";");
    boolean closes = below.strip().startsWith("}");
    return CodeText.indentation(below)
        + (between ? 0 : 1)
        + (closes ? CodeText.TAB_COLUMNS + 1 : 0);
  }
}
