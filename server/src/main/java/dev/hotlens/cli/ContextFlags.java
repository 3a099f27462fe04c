package dev.hotlens.cli;

import dev.hotlens.transform.generate.ContextLimits;
import dev.hotlens.transform.generate.ContextOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code generate} that shape calling contexts. */
final class ContextFlags {
  @Option(
      names = "--ignore-stack-samples",
      description = "Write no contexts, even if the recording has call stacks.")
  boolean ignoreStacks;

  @Option(
      names = "--gen-cs-nested-profile",
      description = "Nest contexts (default); =0 writes them flat.")
  boolean nested = true;

  @Option(
      names = "--generate-merged-base-profiles",
      description = "When nesting, also add each context to its function's own record.")
  boolean copyToBase;

  @Option(
      names = "--compress-recursion",
      paramLabel = "N",
      description = "The longest cycle of frames to fold; 0 for none, -1 (default) for any.")
  int recursion = -1;

  @Option(
      names = "--csprof-max-context-depth",
      paramLabel = "N",
      description = "The most callers of a context; -1 (default) for all.")
  int maxCallers = -1;

  @Option(
      names = "--csprof-max-unsymbolized-context-depth",
      paramLabel = "N",
      description = "With probes, the most callers that were not inlined; -1 (default) for all.")
  int maxCalls = -1;

  @Option(
      names = "--csprof-merge-cold-context",
      description = "Shorten cold contexts and add them up (default without the pre-inliner).")
  @Nullable Boolean mergeCold;

  @Option(
      names = "--csprof-max-cold-context-depth",
      paramLabel = "N",
      description = "The frames that a cold context keeps (default: 1).")
  int coldDepth = 1;

  @Option(
      names = "--drop-foreign-contexts",
      description = "Drop the samples below a caller without debug info, as llvm-profgen does.")
  boolean dropForeign;

  @Option(
      names = "--infer-missing-frames",
      description = "With probes, put back the frames that tail calls removed (default).")
  boolean inferFrames = true;

  @Option(
      names = "--max-search-depth",
      paramLabel = "N",
      description = "The most tail calls in a row to put back.")
  long searchDepth = Integer.MAX_VALUE;

  @Mixin PreInlinerFlags preInliner = new PreInlinerFlags();

  /** Null if call stacks are to be ignored. */
  @Nullable ContextOptions options() {
    if (coldDepth < 1) {
      throw new UsageException("a context needs a depth of at least 1");
    } else if (searchDepth < 0) {
      throw new UsageException("--max-search-depth cannot be negative");
    }
    boolean merges = mergeCold == null ? !preInliner.enabled : mergeCold;
    var options =
        new ContextOptions(
            new ContextLimits(recursion, maxCallers, maxCalls),
            dropForeign,
            inferFrames ? (int) Math.min(searchDepth, Integer.MAX_VALUE) : 0,
            preInliner.options(),
            merges ? coldDepth : 0,
            nested,
            copyToBase);
    return ignoreStacks ? null : options;
  }
}
