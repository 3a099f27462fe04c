package dev.hotlens.report.code;

import dev.hotlens.analysis.code.Loop;
import dev.hotlens.heat.code.CodeRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws each jump backwards as an arrow in the margin, with inner loops nearest to the code. */
final class LoopArrows {
  /** More would be a thicket. The jumps that find no lane still show their target's address. */
  private static final int MAX_LANES = 4;

  /** For each lane, the loop that passes each row. */
  private final List<@Nullable Loop[]> lanes = new ArrayList<>();

  LoopArrows(List<CodeRow> rows) {
    for (Loop loop : Loop.among(rows)) {
      int lane = lanes.size();
      while (lane > 0 && isFree(lanes.get(lane - 1), loop)) {
        lane--;
      }
      if (lane == lanes.size() && lane < MAX_LANES) {
        lanes.add(new Loop[rows.size()]);
      }
      if (lane < MAX_LANES) {
        Arrays.fill(lanes.get(lane), loop.first(), loop.last() + 1, loop);
      }
    }
  }

  private static boolean isFree(@Nullable Loop[] lane, Loop loop) {
    return Arrays.stream(lane, loop.first(), loop.last() + 1).allMatch(Objects::isNull);
  }

  /** The margin of an instruction. */
  String at(int row) {
    var margin = new StringBuilder();
    boolean turned = false;
    boolean arrives = false;
    for (int lane = lanes.size() - 1; lane >= 0; lane--) {
      Loop loop = lanes.get(lane)[row];
      if (loop == null) {
        margin.append(turned ? '─' : ' ');
      } else if (row == loop.first()) {
        margin.append(row == loop.last() ? '↺' : turned ? '┬' : '┌');
        turned = true;
        arrives = true;
      } else if (row == loop.last()) {
        margin.append(turned ? '┴' : '└');
        turned = true;
      } else {
        margin.append(turned ? '┼' : '│');
      }
    }
    return margin.append(arrives ? '>' : turned ? '─' : ' ').toString();
  }

  /** The margin of a line of text between an instruction and the one before. */
  String before(int row) {
    var margin = new StringBuilder();
    for (int lane = lanes.size() - 1; lane >= 0; lane--) {
      Loop loop = lanes.get(lane)[row];
      margin.append(loop == null || loop.first() == row ? ' ' : '│');
    }
    return margin.append(' ').toString();
  }
}
