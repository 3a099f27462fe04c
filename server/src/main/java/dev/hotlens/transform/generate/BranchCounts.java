package dev.hotlens.transform.generate;

import dev.hotlens.binary.code.Instructions;
import dev.hotlens.io.Unsigned;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  /** Takes code from {@code start} up to, but without, {@code end} that ran {@code count} times. */
  interface StretchSink {
    void accept(long start, long end, long count);
  }

  /** Takes the part of a piece, {@code bytes} long, that ran {@code count} times. */
  interface PieceSink {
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

  boolean isEmpty() {
    return runs.isEmpty() && branches.isEmpty();
  }

  /** The out-of-line functions in which a run starts. */
  Set<String> functionsRun(Functions functions) {
    return namesAt(runs.keySet().stream().map(Pair::from), functions);
  }

  /** Those too that a branch leaves or enters. */
  Set<String> functionsTouched(Functions functions) {
    Set<String> names = functionsRun(functions);
    names.addAll(
        namesAt(
            branches.keySet().stream().flatMap(branch -> Stream.of(branch.from(), branch.to())),
            functions));
    return names;
  }

  private static Set<String> namesAt(Stream<Long> addresses, Functions functions) {
    return addresses
        .map(functions::nameAt)
        .filter(Objects::nonNull)
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Where runs overlap, their counts add up. Code that did not run is left out. */
  void forEachStretch(Instructions instructions, StretchSink sink) {
    NavigableMap<Long, Long> changes = new TreeMap<>(Long::compareUnsigned);
    runs.forEach(
        (run, count) -> {
          changes.merge(run.from(), count, Long::sum);
          changes.merge(run.to() + instructions.lengthAt(run.to()), -count, Long::sum);
        });
    long count = 0;
    long start = 0;
    for (Map.Entry<Long, Long> change : changes.entrySet()) {
      if (count != 0) {
        sink.accept(start, change.getKey(), count);
      }
      start = change.getKey();
      count += change.getValue();
    }
  }

  /** Splits the stretches further, by inline stack. */
  void forEachPiece(Program program, PieceSink sink) {
    forEachStretch(
        program.instructions(),
        (start, stop, count) -> {
          for (long at = start; Unsigned.less(at, stop); ) {
            CodeMap.Piece piece = program.code().pieceAt(at);
            long end =
                piece == null
                    ? at + Math.max(1, program.instructions().lengthAt(at))
                    : Unsigned.min(piece.end(), stop);
            if (piece != null) {
              sink.accept(piece, at, end - at, count);
            }
            at = end;
          }
        });
  }
}
