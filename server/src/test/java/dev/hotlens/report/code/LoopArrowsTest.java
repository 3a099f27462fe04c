package dev.hotlens.report.code;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.heat.code.CodeRow;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoopArrowsTest {
  /** Each row's address is its index, and a negative target is no jump. */
  private static List<String> margins(List<Integer> targets) {
    List<CodeRow> rows = new ArrayList<>();
    for (int target : targets) {
      OptionalLong jump = target < 0 ? OptionalLong.empty() : OptionalLong.of(target);
      rows.add(new CodeRow(rows.size(), "", jump, List.of(), OptionalLong.empty()));
    }
    return IntStream.range(0, rows.size()).mapToObj(new LoopArrows(rows)::at).toList();
  }

  @Test
  void anInnerLoopIsNearestToTheCodeAndAJumpAheadHasNoArrow() {
    assertThat(margins(List.of(5, -1, -1, 2, 1, -1)))
        .containsExactly("   ", "┌─>", "│┌>", "│└─", "└──", "   ");
  }

  @Test
  void everyLineThatStartsAlsoEnds() {
    var random = new Random(16);
    for (int round = 0; round < 200; round++) {
      List<String> margins = margins(random.ints(30, -40, 30).boxed().toList());
      for (int lane = 0; lane < margins.get(0).length() - 1; lane++) {
        int column = lane;
        assertThat(
                margins.stream().map(row -> row.substring(column, column + 1)).collect(joining()))
            .matches("([ ─]|[┌┬][│┼]*[└┴]|[↺])*");
      }
    }
  }
}
