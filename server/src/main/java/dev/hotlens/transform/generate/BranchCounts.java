package dev.hotlens.transform.generate;

import dev.hotlens.binary.code.Instructions;
import dev.hotlens.io.Unsigned;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How often straight runs of code were executed and branches taken, in one context or in all. */
final class BranchCounts {
  /** Stands for any address outside the binary. */
  static final long OUTSIDE = -1;

  /** From the first instruction of a run to its last, or from a branch to its target. */
  record Pair(long from, long to) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Pair pair && from == pair.from && to == pair.to;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(from * 0x9e3779b97f4a7c15L + to);
    }
  }

  /** Takes the part of a piece, {@code bytes} long, that ran {@code count} times. */
  interface RunSink {
    void accept(CodeMap.Piece piece, long start, long bytes, long count);
  }

  final Map<Pair, Long> runs = new HashMap<>();
  final Map<Pair, Long> branches = new HashMap<>();

  void addRun(long first, long last, long count) {
    runs.merge(new Pair(first, last), count, Unsigned::saturatingAdd);
  }

  void addBranch(long source, long target, long count) {
    branches.merge(new Pair(source, target), count, Unsigned::saturatingAdd);
  }

  void addAll(BranchCounts others) {
    others.runs.forEach((run, count) -> runs.merge(run, count, Unsigned::saturatingAdd));
    others.branches.forEach(
        (branch, count) -> branches.merge(branch, count, Unsigned::saturatingAdd));
  }

  /** Where runs overlap, their counts add up. */
  void forEachPiece(Instructions instructions, CodeMap code, RunSink sink) {
    NavigableMap<Long, Long> changes = new TreeMap<>(Long::compareUnsigned);
    runs.forEach(
        (run, count) -> {
          changes.merge(run.from(), count, Long::sum);
          changes.merge(run.to() + instructions.lengthAt(run.to()), -count, Long::sum);
        });
    long count = 0;
    long at = 0;
    for (Map.Entry<Long, Long> change : changes.entrySet()) {
      while (count != 0 && Unsigned.less(at, change.getKey())) {
        CodeMap.Piece piece = code.pieceAt(at);
        long end =
            piece == null
                ? at + Math.max(1, instructions.lengthAt(at))
                : Unsigned.min(piece.end(), change.getKey());
        if (piece != null) {
          sink.accept(piece, at, end - at, count);
        }
        at = end;
      }
      at = change.getKey();
      count += change.getValue();
    }
  }
}
