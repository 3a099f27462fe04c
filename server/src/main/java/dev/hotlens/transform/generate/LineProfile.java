package dev.hotlens.transform.generate;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds a profile with one record for each out-of-line function, its inlinees inside. */
final class LineProfile {
  private final Program program;
  private final CodeMap code;
  private final Map<FunctionName, SampleRecord> records = new HashMap<>();

  LineProfile(Program program) {
    this.program = program;
    code = program.code();
  }

  /**
   * Totals grow by a count for each byte, as llvm-profgen's do.
   *
   * @param zeroed the functions whose locations get a 0 if they did not run
   */
  void addBranches(BranchCounts counts, Set<String> zeroed) {
    zeroed.stream()
        .flatMap(code::piecesOf)
        .forEach(piece -> instanceAt(piece, 0).raiseCount(piece.leaf().location(), 0));
    counts.forEachPiece(
        program,
        (piece, start, bytes, count) ->
            instanceAt(piece, Unsigned.saturatingMultiply(count, bytes))
                .raiseCount(
                    piece.leaf().location(), Unsigned.saturatingMultiply(count, piece.copies())));
    counts.branches.forEach(
        (branch, count) -> {
          FunctionName callee = program.functions().entryAt(branch.to());
          CodeMap.Piece caller =
              callee == null || branch.from() == BranchCounts.OUTSIDE
                  ? null
                  : code.pieceAt(branch.from());
          if (callee != null) {
            records.computeIfAbsent(callee, SampleRecord::new).addHead(count);
            if (caller != null) {
              instanceAt(caller, 0).addTarget(caller.leaf().location(), callee, count);
            }
          }
        });
  }

  /**
   * A location gets the samples of its busiest instruction. One without samples gets no 0, since a
   * few thousand samples prove nothing cold, and the head is a guess from the first location.
   */
  void addSamples(LongLongHashMap byAddress) {
    for (LongLongCursor samples : byAddress) {
      CodeMap.Piece piece = code.pieceAt(samples.key);
      if (piece != null) {
        instanceAt(piece, samples.value)
            .raiseCount(
                piece.leaf().location(),
                Unsigned.saturatingMultiply(samples.value, piece.copies()));
      }
    }
    records.values().forEach(record -> record.setHead(record.entryEstimate()));
  }

  private SampleRecord instanceAt(CodeMap.Piece piece, long total) {
    List<Site> sites = piece.sites();
    SampleRecord instance = records.computeIfAbsent(sites.get(0).function(), SampleRecord::new);
    instance.addTotal(total);
    for (int i = 1; i < sites.size(); i++) {
      instance = instance.inlinee(sites.get(i - 1).location(), sites.get(i).function());
      instance.addTotal(total);
    }
    return instance;
  }

  Map<Context, SampleRecord> records() {
    Map<Context, SampleRecord> keyed = new HashMap<>();
    records.forEach((name, record) -> keyed.put(Context.of(name), record));
    return keyed;
  }
}
