package dev.hotlens.profile.gcov;

import dev.hotlens.io.Cursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The blocks and arcs of one function. gcc counts some arcs, and the others follow from those. */
final class FlowGraph {
  static final int ENTRY = 0;
  private static final int EXIT = 1;

  static final class Arc {
    final Block from;
    final Block to;
    long count;
    boolean known;

    /** What of the count no loop has been credited with yet. */
    long unclaimed;

    Arc(Block from, Block to) {
      this.from = from;
      this.to = to;
    }
  }

  /** The ascending lines that a block has in one file, before it goes on in another. */
  record Run(String file, int[] lines) {}

  static final class Block {
    final int number;
    final List<Arc> in = new ArrayList<>(2);
    final List<Arc> out = new ArrayList<>(2);
    final List<Run> runs = new ArrayList<>(1);
    private int unknownArcs;

    Block(int number) {
      this.number = number;
    }

    long count() {
      return sum(number == EXIT ? in : out);
    }
  }

  final List<Block> blocks = new ArrayList<>();
  private final List<Arc> counted = new ArrayList<>();

  void addBlocks(int count) {
    for (int i = 0; i < count; i++) {
      blocks.add(new Block(blocks.size()));
    }
  }

  Block readBlock(Cursor in) {
    long number = in.u32();
    if (number >= blocks.size()) {
      throw in.error("block " + number + " is not among the function's " + blocks.size());
    }
    return blocks.get((int) number);
  }

  void addArc(Block from, Block to, boolean hasCounter) {
    var arc = new Arc(from, to);
    from.out.add(arc);
    to.in.add(arc);
    arc.known = hasCounter;
    if (hasCounter) {
      counted.add(arc);
    } else {
      from.unknownArcs++;
      to.unknownArcs++;
    }
  }

  int counters() {
    return counted.size();
  }

  /**
   * Gives each arc its count: what enters a block leaves it. Returns false if that leaves some
   * open.
   *
   * @param values of the counters; null if all are 0
   */
  boolean solve(@Nullable Cursor values) {
    counted.sort(Comparator.comparingInt(arc -> arc.from.number));
    if (values != null) {
      // The low half comes first in either byte order.
      counted.forEach(arc -> arc.count = values.u32() | values.u32() << 32);
    }
    Deque<Block> pending = new ArrayDeque<>(blocks);
    while (!pending.isEmpty()) {
      Block block = pending.remove();
      if (block.unknownArcs == 1 && block.number != ENTRY && block.number != EXIT) {
        Arc arc =
            Stream.concat(block.in.stream(), block.out.stream())
                .filter(each -> !each.known)
                .findFirst()
                .orElseThrow();
        long surplus = sum(block.in) - sum(block.out);
        arc.count = arc.from.number == block.number ? surplus : -surplus;
        arc.known = true;
        arc.from.unknownArcs--;
        arc.to.unknownArcs--;
        pending.add(arc.from.number == block.number ? arc.to : arc.from);
      }
    }
    blocks.forEach(block -> block.out.sort(Comparator.comparingInt(arc -> arc.to.number)));
    return blocks.stream().allMatch(block -> block.unknownArcs == 0);
  }

  private static long sum(List<Arc> arcs) {
    long sum = 0;
    for (Arc arc : arcs) {
      sum += arc.count;
    }
    return sum;
  }
}
