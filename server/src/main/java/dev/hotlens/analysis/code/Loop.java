package dev.hotlens.analysis.code;

import dev.hotlens.heat.code.CodeRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** A jump backwards, from the row at index {@code last} to the one at {@code first}. */
public record Loop(int first, int last) {
  /** Those with both ends among the rows, the shortest first. */
  public static List<Loop> among(List<CodeRow> rows) {
    Map<Long, Integer> seen = new HashMap<>();
    List<Loop> loops = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      seen.put(rows.get(i).address(), i);
      OptionalLong target = rows.get(i).jumpTarget();
      Integer first = target.isPresent() ? seen.get(target.getAsLong()) : null;
      if (first != null) {
        loops.add(new Loop(first, i));
      }
    }
    loops.sort(Comparator.comparingInt(Loop::length));
    return loops;
  }

  public int length() {
    return last - first + 1;
  }
}
