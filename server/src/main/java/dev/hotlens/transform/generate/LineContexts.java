package dev.hotlens.transform.generate;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a line-based profile with one record for each calling context. */
final class LineContexts implements ContextCounts {
  private final Program program;
  private final ContextOptions options;
  private final Map<Context, BranchCounts> byContext = new HashMap<>();
  private final Set<Context> inlined = new HashSet<>();

  /** Branches from code that has no context, which count only as entries to their targets. */
  private final BranchCounts unplaced = new BranchCounts();

  private long allRuns;
  private long foreignRuns;

  LineContexts(Program program, ContextOptions options) {
    this.program = program;
    this.options = options;
  }

  /** The counts of one context, to be added to; for null, those that have none. */
  BranchCounts countsOf(@Nullable Context context) {
    return context == null
        ? unplaced
        : byContext.computeIfAbsent(context, key -> new BranchCounts());
  }

  /** Shares out what ran below these calls, outermost first, among the inlined contexts. */
  void add(List<Long> calls, BranchCounts counts) {
    List<Site> callers = new ArrayList<>();
    boolean foreign = false;
    for (long call : calls) {
      CodeMap.Piece piece = program.code().pieceAt(call);
      if (piece == null) {
        foreign = true;
        callers.clear();
      } else {
        callers.addAll(piece.sites());
      }
    }
    long runs = counts.runs.values().stream().reduce(0L, Unsigned::saturatingAdd);
    allRuns = Unsigned.saturatingAdd(allRuns, runs);
    foreignRuns = Unsigned.saturatingAdd(foreignRuns, foreign ? runs : 0);
    if (foreign && options.dropForeign()) {
      counts.branches.forEach((pair, count) -> unplaced.addBranch(pair.from(), pair.to(), count));
      return;
    }
    var below = new Below(callers);
    counts.runs.forEach(below::addRun);
    counts.branches.forEach(
        (branch, count) ->
            countsOf(below.contextAt(branch.from())).addBranch(branch.from(), branch.to(), count));
  }

  /** The contexts below one stack of callers. */
  private final class Below {
    private final List<Site> callers;
    private final Map<Context, Context> byInlineStack = new HashMap<>();
    private CodeMap.@Nullable Piece piece;
    private @Nullable Context context;

    Below(List<Site> callers) {
      this.callers = callers;
    }

    /** Splits the run wherever inlined code begins or ends. */
    void addRun(BranchCounts.Pair run, long count) {
      long first = run.from();
      Context current = contextAt(first);
      for (long at = first; ; ) {
        long next = at + program.instructions().lengthAt(at);
        Context following = at == run.to() ? null : contextAt(next);
        if (current == null || !current.equals(following)) {
          if (current != null) {
            countsOf(current).addRun(first, at, count);
          }
          first = next;
          current = following;
        }
        if (at == run.to()) {
          return;
        }
        at = next;
      }
    }

    @Nullable Context contextAt(long address) {
      if (piece == null || !Unsigned.less(address - piece.start(), piece.end() - piece.start())) {
        piece = address == BranchCounts.OUTSIDE ? null : program.code().pieceAt(address);
        context = piece == null ? null : contextOf(piece.sites());
      }
      return context;
    }

    private Context contextOf(List<Site> inlineStack) {
      return byInlineStack.computeIfAbsent(
          Site.contextOf(inlineStack),
          key -> {
            List<Site> sites = new ArrayList<>(callers);
            sites.addAll(inlineStack);
            Context whole = options.limits().contextOf(sites);
            if (inlineStack.size() > 1) {
              inlined.add(whole);
            }
            return whole;
          });
    }
  }

  /** Says what became of the samples below a caller without debug info. */
  List<Notice> notices() {
    Notice notice =
        options.dropForeign()
            ? Notice.warning("generate.foreignContextsDropped")
            : Notice.info("generate.foreignContextsKept");
    long percent = (long) (100 * Unsigned.share(foreignRuns, allRuns));
    return foreignRuns == 0 || (percent == 0 && !options.dropForeign())
        ? List.of()
        : List.of(notice.with("percent", Math.max(1, percent)));
  }

  @Override
  public Map<String, BranchCounts> byLabel(long base) {
    Map<String, BranchCounts> labelled = new HashMap<>();
    byContext.forEach((context, counts) -> labelled.put(context.toString(), counts));
    if (!unplaced.isEmpty()) {
      labelled.put("", unplaced);
    }
    return labelled;
  }

  @Override
  public Set<String> functions() {
    Set<String> names = unplaced.functionsTouched(program.functions());
    byContext.values().forEach(each -> names.addAll(each.functionsTouched(program.functions())));
    return names;
  }

  @Override
  public ContextTrie toTrie(Monitor monitor) {
    var trie = new ContextTrie();
    byContext.forEach(
        (context, counts) -> {
          monitor.checkCancelled();
          ContextTrie.Node node = trie.nodeOf(context);
          node.createRecord()
              .setAttributes(inlined.contains(context) ? SampleRecord.WAS_INLINED : 0);
          addBody(node.createRecord(), counts);
          addCalls(trie, node, counts);
        });
    addCalls(trie, null, unplaced);
    List<ContextTrie.Node> deepestFirst = trie.nodes();
    Collections.reverse(deepestFirst);
    // Guessed calls alone must not pass for a profile.
    if (byContext.values().stream().anyMatch(counts -> !counts.runs.isEmpty())) {
      deepestFirst.forEach(LineContexts::inferCall);
    }
    return trie;
  }

  /** The copies of a location count once, and the total grows by a count for each instruction. */
  private void addBody(SampleRecord record, BranchCounts counts) {
    counts.forEachPiece(
        program,
        (piece, start, bytes, count) -> {
          record.raiseCount(
              piece.leaf().location(), Unsigned.saturatingMultiply(count, piece.copies()));
          for (long at = start;
              Unsigned.less(at, start + bytes);
              at += Math.max(1, program.instructions().lengthAt(at))) {
            record.addTotal(count);
          }
        });
  }

  private void addCalls(ContextTrie trie, ContextTrie.@Nullable Node caller, BranchCounts counts) {
    counts.branches.forEach(
        (branch, count) -> {
          FunctionName callee = program.functions().entryAt(branch.to());
          if (callee == null) {
            return;
          }
          CodeMap.Piece piece = caller == null ? null : program.code().pieceAt(branch.from());
          if (caller == null || piece == null) {
            trie.callee(null, 0, callee).createRecord().addHead(count);
          } else {
            caller.createRecord().addTarget(piece.leaf().location(), callee, count);
            // llvm-profgen files the entries under the packed discriminator, apart from the body.
            // Its inlining follows from that, so only the same choice gives the same profile.
            trie.callee(caller, piece.storedLocation(), callee).createRecord().addHead(count);
          }
        });
  }

  /** A call that no branch showed is taken to have happened as often as its callee was entered. */
  private static void inferCall(ContextTrie.Node node) {
    SampleRecord callee = node.record();
    ContextTrie.Node above = node.caller();
    if (callee != null && above != null && callee.head() == 0) {
      long calls = callee.bodySize() == 0 ? 1 : callee.entryEstimate();
      SampleRecord caller = above.createRecord();
      caller.addTarget(node.site(), node.name, calls);
      caller.addCount(node.site(), calls);
      caller.addTotal(calls);
    }
  }
}
