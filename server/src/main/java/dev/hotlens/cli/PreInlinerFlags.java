package dev.hotlens.cli;

import dev.hotlens.transform.generate.PreInlining;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code generate} that steer the pre-inliner. */
final class PreInlinerFlags {
  @Option(
      names = "--csspgo-preinliner",
      description = "Keep only the contexts that the compiler should inline (default).")
  boolean enabled = true;

  @Option(
      names = "--use-context-cost-for-preinliner",
      description = "Measure functions in bytes (default); =0 counts their sampled locations.")
  boolean sizesInBytes = PreInlining.DEFAULT.sizesInBytes();

  @Option(
      names = "--csspgo-replay-preinline",
      description = "Inline just what the profiled build inlined.")
  boolean replay;

  @Option(
      names = "--sort-profiled-scc-member",
      description = "In a cycle of calls, take the callers of the hottest first (default).")
  boolean sortCycles = PreInlining.DEFAULT.sortCycles();

  @Option(
      names = "--sample-profile-hot-inline-threshold",
      paramLabel = "N",
      description = "A hundredth of the largest callee of the hottest calls (default: 1500).")
  int hot = PreInlining.DEFAULT.calls().hot();

  @Option(
      names = "--sample-profile-cold-inline-threshold",
      paramLabel = "N",
      description = "The size below which a cold callee is inlined (default: 0).")
  int cold = PreInlining.DEFAULT.calls().cold();

  @Option(
      names = "--csspgo-preinliner-multiplier-for-previous-inlining",
      paramLabel = "N",
      description = "How much larger a callee may be that was inlined before (default: 100).")
  int inlinedBefore = PreInlining.DEFAULT.calls().inlinedBefore();

  @Option(
      names = "--sample-profile-inline-growth-limit",
      paramLabel = "N",
      description = "The factor by which a function may grow (default: 12).")
  int factor = PreInlining.DEFAULT.growth().factor();

  @Option(
      names = "--sample-profile-inline-limit-min",
      paramLabel = "N",
      description = "The size that any function may grow to (default: 100).")
  int atLeast = PreInlining.DEFAULT.growth().atLeast();

  @Option(
      names = "--sample-profile-inline-limit-max",
      paramLabel = "N",
      description = "The size at which inlining into a function stops (default: 50000).")
  int atMost = PreInlining.DEFAULT.growth().atMost();

  /** Null if it is turned off. */
  @Nullable PreInlining options() {
    if (IntStream.of(hot, cold, inlinedBefore, factor, atLeast, atMost).anyMatch(n -> n < 0)) {
      throw new UsageException("the pre-inliner's sizes and factors cannot be negative");
    }
    return enabled
        ? new PreInlining(
            sizesInBytes,
            replay,
            sortCycles,
            new PreInlining.CallLimits(hot, cold, inlinedBefore),
            new PreInlining.Growth(factor, atLeast, atMost))
        : null;
  }
}
