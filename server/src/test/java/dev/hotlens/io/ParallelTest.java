package dev.hotlens.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
  @Test
  void theSecondStepSeesEachFinishedTaskOnceAndInOrder() {
    int[] doubled = new int[50_000];
    List<Integer> seen = new ArrayList<>();

    Parallel.forEachThenInOrder(
        doubled.length, Monitor.NONE, i -> doubled[i] = 2 * i, i -> seen.add(doubled[i]));

    assertThat(seen).isEqualTo(IntStream.range(0, doubled.length).mapToObj(i -> 2 * i).toList());
  }
}
