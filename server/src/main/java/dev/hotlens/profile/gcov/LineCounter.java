package dev.hotlens.profile.gcov;

import dev.hotlens.io.Limits;
import dev.hotlens.profile.gcov.FlowGraph.Arc;
import dev.hotlens.profile.gcov.FlowGraph.Block;
import dev.hotlens.profile.gcov.GcovFunction.LineCount;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Turns the counts of arcs into those of lines. A block belongs to its last line. A line runs each
 * time that its blocks are entered from elsewhere, and once more for each turn of a loop among
 * them.
 */
final class LineCounter {
  /** For one unit's search for loops, whose time grows with the square of a line's blocks. */
  private static final long MAX_STEPS = 200_000_000;

  private static final class Line {
    final List<Block> blocks = new ArrayList<>(2);

    /** The sum of the blocks that mention the line, which stands in if none belongs to it. */
    long mentions;
  }

  private final String file;
  private long steps;

  LineCounter(String file) {
    this.file = file;
  }

  /** The lines of a solved graph, by file. */
  Map<String, List<LineCount>> count(FlowGraph graph) {
    Map<String, Map<Integer, Line>> files = new LinkedHashMap<>();
    for (Block block : graph.blocks) {
      long count = block.count();
      Line last = null;
      for (FlowGraph.Run run : block.runs) {
        for (int number : run.lines()) {
          last =
              files
                  .computeIfAbsent(run.file(), key -> new TreeMap<>())
                  .computeIfAbsent(number, key -> new Line());
          last.mentions += count;
        }
        // gcov gives the last block to no line, as that was once the exit.
        if (last != null
            && block.number != FlowGraph.ENTRY
            && block.number != graph.blocks.size() - 1) {
          last.blocks.add(block);
        }
      }
    }
    Map<String, List<LineCount>> counts = new LinkedHashMap<>();
    files.forEach(
        (path, lines) ->
            counts.put(
                path,
                lines.entrySet().stream()
                    .map(line -> countOf(line.getKey(), line.getValue()))
                    .toList()));
    return counts;
  }

  private LineCount countOf(int number, Line line) {
    if (line.blocks.isEmpty()) {
      return new LineCount(number, line.mentions, false);
    }
    Set<Block> own = new HashSet<>(line.blocks);
    long count = 0;
    for (Block block : line.blocks) {
      spend(block.in.size() + block.out.size());
      for (Arc arc : block.in) {
        count += own.contains(arc.from) ? 0 : arc.count;
      }
      block.out.forEach(arc -> arc.unclaimed = arc.count);
    }
    for (Block start : line.blocks) {
      for (long turns = claimLoop(start, own); turns > 0; turns = claimLoop(start, own)) {
        count += turns;
      }
    }
    return new LineCount(number, count, true);
  }

  /**
   * Takes the turns of one loop whose lowest block is {@code start} off its arcs; 0 if none is
   * left.
   */
  private long claimLoop(Block start, Set<Block> own) {
    spend(start.in.size());
    if (start.in.stream()
        .noneMatch(
            arc ->
                arc.from.number >= start.number && arc.unclaimed > 0 && own.contains(arc.from))) {
      return 0;
    }
    Set<Block> seen = new HashSet<>();
    Deque<Arc> path = new ArrayDeque<>();
    Deque<Iterator<Arc>> untried = new ArrayDeque<>();
    untried.push(start.out.iterator());
    while (!untried.isEmpty()) {
      spend(1);
      if (!untried.element().hasNext()) {
        untried.pop();
        path.poll();
        continue;
      }
      Arc arc = untried.element().next();
      if (arc.unclaimed > 0
          && arc.to.number >= start.number
          && own.contains(arc.to)
          && seen.add(arc.to)) {
        path.push(arc);
        if (arc.to.number == start.number) {
          long turns = path.stream().mapToLong(each -> each.unclaimed).min().orElseThrow();
          path.forEach(each -> each.unclaimed -= turns);
          return turns;
        }
        untried.push(arc.to.out.iterator());
      }
    }
    return 0;
  }

  private void spend(int work) {
    steps += work;
    if (steps > MAX_STEPS) {
      throw Limits.exceeded(file, "the search for loops within lines", MAX_STEPS);
    }
  }
}
