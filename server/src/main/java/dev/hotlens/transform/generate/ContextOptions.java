package dev.hotlens.transform.generate;

import org.jspecify.annotations.Nullable;

/**
 * How calling contexts are made and shaped.
 *
 * @param dropForeign drop what ran below a caller without debug info, rather than cut its context
 * @param tailCallDepth the most tail calls in a row that are inferred
 * @param preInlining null to keep all contexts
 * @param coldDepth the frames that a cold context keeps; 0 to leave cold contexts alone
 */
public record ContextOptions(
    ContextLimits limits,
    boolean dropForeign,
    int tailCallDepth,
    @Nullable PreInlining preInlining,
    int coldDepth,
    boolean nested,
    boolean copyToBase) {

  static final ContextOptions DEFAULT =
      new ContextOptions(
          new ContextLimits(-1, -1, -1),
          false,
          Integer.MAX_VALUE,
          PreInlining.DEFAULT,
          0,
          true,
          false);
}
