package dev.hotlens.transform.generate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.code.Instructions;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Builds a profile with one record for each calling context. */
final class ContextProfile {
  private final CodeMap code;
  private final Instructions instructions;
  private final GenerateOptions.Contexts options;
  private final Map<Context, SampleRecord> records = new HashMap<>();
  private long allRuns;
  private long droppedRuns;

  ContextProfile(CodeMap code, Instructions instructions, GenerateOptions.Contexts options) {
    this.code = code;
    this.instructions = instructions;
    this.options = options;
  }

  Map<Context, SampleRecord> build(List<Unwinder.Callers> all, Monitor monitor) {
    Map<List<CodeMap.Site>, BranchCounts> byCallers = new HashMap<>();
    for (Unwinder.Callers callers : all) {
      long runs = callers.counts.runs.values().stream().mapToLong(Long::longValue).sum();
      allRuns += runs;
      if (options.coldDepth() == 0 && !isDescribed(callers)) {
        droppedRuns += runs;
      } else if (runs != 0 || !callers.counts.branches.isEmpty()) {
        byCallers
            .computeIfAbsent(sitesOf(callers), key -> new BranchCounts())
            .addAll(callers.counts);
      }
    }
    byCallers.forEach(
        (callers, counts) -> {
          monitor.checkCancelled();
          add(callers, counts);
        });
    inferInlinedCalls();
    return records;
  }

  /**
   * Where contexts may not be shortened, those that would have to be are dropped, as by
   * llvm-profgen.
   */
  List<Notice> notices() {
    return droppedRuns == 0
        ? List.of()
        : List.of(
            Notice.warning("generate.foreignContextsDropped")
                .with("percent", Math.max(1, droppedRuns * 100 / allRuns)));
  }

  private boolean isDescribed(Unwinder.Callers innermost) {
    for (Unwinder.Callers at = innermost;
        at != null && at.call != BranchCounts.OUTSIDE;
        at = at.outer) {
      if (code.pieceAt(at.call) == null) {
        return false;
      }
    }
    return true;
  }

  /** Up to the first call from code that is not known. */
  private List<CodeMap.Site> sitesOf(Unwinder.Callers innermost) {
    List<CodeMap.Site> sites = new ArrayList<>();
    for (Unwinder.Callers at = innermost;
        at != null && at.call != BranchCounts.OUTSIDE && sites.size() < Limits.MAX_NESTING / 2;
        at = at.outer) {
      CodeMap.Piece piece = code.pieceAt(at.call);
      if (piece == null) {
        break;
      }
      sites.addAll(0, piece.sites());
    }
    return foldRecursion(sites);
  }

  private void add(List<CodeMap.Site> callers, BranchCounts counts) {
    // Within one context the copies of a location count once; contexts that fold into one add up.
    Map<Context, SampleRecord> own = new HashMap<>();
    counts.forEachPiece(
        instructions,
        code,
        (piece, start, bytes, count) -> {
          SampleRecord record = recordOf(own, callers, piece.sites());
          record.raiseCount(
              piece.leaf().location(), Unsigned.saturatingMultiply(count, piece.copies()));
          record.setAttributes(piece.sites().size() > 1 ? SampleRecord.WAS_INLINED : 0);
          for (long at = start;
              Unsigned.less(at, start + bytes);
              at += Math.max(1, instructions.lengthAt(at))) {
            record.addTotal(count);
          }
        });
    counts.branches.forEach(
        (branch, count) -> {
          FunctionName callee = code.entryAt(branch.to());
          CodeMap.Piece caller =
              callee == null || branch.from() == BranchCounts.OUTSIDE
                  ? null
                  : code.pieceAt(branch.from());
          if (callee != null) {
            List<CodeMap.Site> path = new ArrayList<>();
            if (caller != null) {
              recordOf(own, callers, caller.sites())
                  .addTarget(caller.leaf().location(), callee, count);
              path.addAll(caller.sites());
            }
            path.add(new CodeMap.Site(callee, 0));
            recordOf(own, caller == null ? List.of() : callers, path).addHead(count);
          }
        });
    own.forEach(
        (key, record) ->
            records.computeIfAbsent(key, unused -> new SampleRecord(key.leaf())).add(record));
  }

  private SampleRecord recordOf(
      Map<Context, SampleRecord> store, List<CodeMap.Site> callers, List<CodeMap.Site> inner) {
    List<CodeMap.Site> sites = new ArrayList<>(callers);
    sites.addAll(inner.subList(0, inner.size() - 1));
    sites = foldRecursion(sites);
    sites.add(inner.get(inner.size() - 1));
    sites =
        sites.subList(
            options.maxDepth() < 1 ? 0 : Math.max(0, sites.size() - options.maxDepth()),
            sites.size());
    Context key =
        Context.of(
            sites.stream().map(CodeMap.Site::function).toList(),
            sites.stream().mapToLong(CodeMap.Site::location).toArray());
    return store.computeIfAbsent(key, unused -> new SampleRecord(key.leaf()));
  }

  /** Keeps one of each run of equal cycles. */
  private List<CodeMap.Site> foldRecursion(List<CodeMap.Site> sites) {
    List<CodeMap.Site> folded = new ArrayList<>();
    for (CodeMap.Site site : sites) {
      folded.add(site);
      int size = folded.size();
      for (int cycle = 1;
          2 * cycle <= size && (options.recursion() < 0 || cycle <= options.recursion());
          cycle++) {
        if (site.equals(folded.get(size - 1 - cycle))
            && folded
                .subList(size - cycle, size)
                .equals(folded.subList(size - 2 * cycle, size - cycle))) {
          folded.subList(size - cycle, size).clear();
          break;
        }
      }
    }
    return folded;
  }

  /** A call that no branch showed is taken to have happened as often as its callee was entered. */
  private void inferInlinedCalls() {
    Queue<Context> deepestFirst =
        new PriorityQueue<>(
            Comparator.comparingInt(Context::size)
                .reversed()
                .thenComparing(Comparator.naturalOrder()));
    deepestFirst.addAll(records.keySet());
    while (!deepestFirst.isEmpty()) {
      Context key = deepestFirst.remove();
      SampleRecord callee = requireNonNull(records.get(key));
      if (key.size() > 1 && callee.head() == 0) {
        SampleRecord caller =
            records.computeIfAbsent(
                key.frames(0, key.size() - 1),
                outer -> {
                  deepestFirst.add(outer);
                  return new SampleRecord(outer.leaf());
                });
        long calls = callee.bodySize() == 0 ? 1 : callee.entryEstimate();
        long site = key.site(key.size() - 2);
        caller.addTarget(site, key.leaf(), calls);
        caller.addCount(site, calls);
        caller.addTotal(calls);
      }
    }
  }
}
