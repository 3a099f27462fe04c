package dev.hotlens.heat.replay;

import static dev.hotlens.heat.replay.FlowNetwork.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FlowNetworkTest {
  private record Edge(int from, int to, int id) {}

  /** A block's start is node 2n and its end node 2n + 1. The last block returns. */
  private static final class Graph {
    final FlowNetwork network = new FlowNetwork();
    final List<Edge> edges = new ArrayList<>();
    final int blocks;

    Graph(int blocks) {
      this.blocks = blocks;
      for (int i = 0; i < blocks; i++) {
        add(network.addNode(), network.addNode());
      }
    }

    int add(int from, int to) {
      int id = network.addEdge(from, to);
      edges.add(new Edge(from, to, id));
      return id;
    }

    int jump(int from, int to) {
      return add(2 * from + 1, 2 * to);
    }

    long[] run(int times, Random random) {
      long[] taken = new long[edges.size()];
      for (int i = 0; i < times; i++) {
        for (int node = 0; node != 2 * blocks - 1; ) {
          int here = node;
          List<Edge> out = edges.stream().filter(edge -> edge.from() == here).toList();
          Edge edge = out.get(random.nextInt(out.size()));
          taken[edge.id()]++;
          node = edge.to();
        }
      }
      return taken;
    }
  }

  @Test
  void aJoinIsKnownThoughNeitherArmIs() {
    var graph = new Graph(4);
    graph.jump(0, 1);
    graph.jump(0, 2);
    graph.jump(1, 3);
    graph.jump(2, 3);
    graph.network.offer(graph.jump(3, 0), 10);

    graph.network.solve();
    assertThat(List.of(0, 1, 2, 3))
        .map(graph.network::count)
        .containsExactly(10L, UNKNOWN, UNKNOWN, 10L);

    graph.network.offer(1, 3);
    graph.network.solve();
    assertThat(graph.network.count(2)).isEqualTo(7);
  }

  @Property(tries = 300, seed = "5")
  void whatIsInferredIsWhatHappened(@ForAll long seed) {
    var random = new Random(seed);
    var graph = new Graph(2 + random.nextInt(8));
    for (int block = 0; block < graph.blocks - 1; block++) {
      graph.jump(block, block + 1 + random.nextInt(graph.blocks - 1 - block));
      if (random.nextBoolean()) {
        graph.jump(block, random.nextInt(graph.blocks));
      }
    }
    int runs = random.nextInt(4);
    long[] taken = graph.run(runs, random);
    graph.network.offer(graph.jump(graph.blocks - 1, 0), runs);
    for (int edge = 0; edge < taken.length; edge++) {
      if (random.nextInt(4) == 0) {
        graph.network.offer(edge, taken[edge]);
      }
    }

    graph.network.solve();

    for (int edge = 0; edge < taken.length; edge++) {
      assertThat(graph.network.count(edge)).isIn(taken[edge], UNKNOWN);
    }
    assertThat(graph.network.count(graph.blocks - 1)).isEqualTo(runs);
  }
}
