package dev.hotlens.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InOrderTest {
  @Test
  void theConsumerSeesEachFinishedTaskOnceAndInOrder() {
    int[] doubled = new int[50_000];
    List<Integer> seen = new ArrayList<>();

    InOrder.<Integer>run(
        doubled.length,
        () ->
            i -> {
              doubled[i] = 2 * i;
              return i;
            },
        i -> seen.add(doubled[i]),
        i -> 0,
        0);

    assertThat(seen).isEqualTo(IntStream.range(0, doubled.length).mapToObj(i -> 2 * i).toList());
  }
}
