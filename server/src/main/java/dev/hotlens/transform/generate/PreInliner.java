package dev.hotlens.transform.generate;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.transform.generate.ContextTrie.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Decides, from the top of the call graph down, which calls the compiler should inline. Those keep
 * their contexts, and the others are added to their function's base. The compiler cannot do that
 * across units itself.
 */
final class PreInliner {
  /** The count at this cutoff stands for the hottest, since the largest varies from run to run. */
  private static final int HOTTEST_CUTOFF = 100_000;

  private record Candidate(Node context, SampleRecord record, long calls, long size) {}

  private static final Comparator<Candidate> BEST_LAST =
      Comparator.comparing((Candidate candidate) -> candidate.size == 0)
          .thenComparing(Candidate::calls, Long::compareUnsigned)
          .thenComparing(Candidate::size, Comparator.reverseOrder())
          .thenComparing(candidate -> candidate.context.guid, Long::compareUnsigned);

  private final PreInlining options;
  private final ToLongFunction<Node> sizes;
  private final long cold;
  private final long hottest;

  PreInliner(PreInlining options, ToLongFunction<Node> sizes, Summary summary, long cold) {
    this.options = options;
    this.sizes = sizes;
    this.cold = cold;
    hottest = summary.threshold(HOTTEST_CUTOFF);
  }

  void run(ContextTrie trie, Monitor monitor) {
    List<Node> contexts = trie.nodes();
    Map<FunctionName, List<Node>> byFunction = new HashMap<>();
    for (Node context : contexts) {
      byFunction.computeIfAbsent(context.name, name -> new ArrayList<>()).add(context);
    }
    for (FunctionName function : CallGraph.topDown(contexts, cold, options.sortCycles())) {
      monitor.checkCancelled();
      for (Node context : byFunction.getOrDefault(function, List.of())) {
        SampleRecord record = context.record();
        if (context.caller() != null
            && record != null
            && (record.attributes() & SampleRecord.SHOULD_BE_INLINED) == 0) {
          trie.promote(context);
        }
      }
      Node base = trie.callee(null, 0, function);
      if (base.record() != null) {
        inlineInto(base);
      }
    }
  }

  private void inlineInto(Node base) {
    long size = sizes.applyAsLong(base);
    long limit = options.growth().limitFor(size);
    var candidates = new MaxHeap<>(BEST_LAST);
    addCallees(base, candidates);
    while (!candidates.isEmpty() && size < limit) {
      Candidate best = candidates.removeLargest();
      if (isWorthIt(best)) {
        best.record.setAttributes(best.record.attributes() | SampleRecord.SHOULD_BE_INLINED);
        size += best.size;
        addCallees(best.context, candidates);
      }
    }
  }

  private void addCallees(Node caller, MaxHeap<Candidate> candidates) {
    for (Node callee : caller.callees()) {
      SampleRecord record = callee.record();
      if (record != null) {
        candidates.add(
            new Candidate(callee, record, callee.callCount(), sizes.applyAsLong(callee)));
      }
    }
  }

  private boolean isWorthIt(Candidate candidate) {
    boolean wasInlined = (candidate.record.attributes() & SampleRecord.WAS_INLINED) != 0;
    PreInlining.CallLimits limits = options.calls();
    if (options.replay()) {
      return wasInlined;
    } else if (!Unsigned.less(cold, candidate.calls)) {
      return candidate.size < limits.cold();
    }
    double hotness =
        Unsigned.less(candidate.calls, hottest)
            ? Unsigned.toDouble(candidate.calls - cold) / Unsigned.toDouble(hottest - cold)
            : 1;
    double limit = Math.floor(limits.hot() * hotness * 100 + limits.cold() + 1);
    return candidate.size < limit * (wasInlined ? limits.inlinedBefore() : 1);
  }
}
