package dev.hotlens.transform.generate;

import dev.hotlens.io.Limits;
import dev.hotlens.profile.sample.Context;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps contexts short. A negative limit is none.
 *
 * @param recursion the longest cycle of frames that is folded
 * @param callers the most callers that a context keeps, inlined ones included
 * @param calls with probes, the most calls of the stack that it keeps
 */
public record ContextLimits(int recursion, int callers, int calls) {
  /**
   * The most frames that are taken from a stack. Inlining adds to them, and readers have a limit.
   */
  static final int MAX_FRAMES = Limits.MAX_NESTING / 2;

  /** The context of the last site's function. */
  Context contextOf(List<Site> sites) {
    List<Site> kept = new ArrayList<>(last(fold(sites.subList(0, sites.size() - 1)), callers));
    kept.add(sites.get(sites.size() - 1));
    return Site.contextOf(last(kept, MAX_FRAMES));
  }

  /** Shortens the addresses of the calls in progress, outermost first. */
  List<Long> shorten(List<Long> stack) {
    return List.copyOf(last(last(fold(stack), callers), calls));
  }

  /** Keeps one of each run of equal cycles, the shortest cycles first. */
  private <T> List<T> fold(List<T> frames) {
    List<T> folded = frames;
    for (int cycle = 1;
        2 * cycle <= folded.size() && (recursion < 0 || cycle <= recursion);
        cycle++) {
      folded = fold(folded, cycle);
    }
    return folded;
  }

  private static <T> List<T> fold(List<T> frames, int cycle) {
    List<T> kept = new ArrayList<>(frames.size());
    int repeated = 0;
    for (T frame : frames) {
      boolean repeats = kept.size() >= cycle && frame.equals(kept.get(kept.size() - cycle));
      repeated = repeats ? repeated + 1 : 0;
      kept.add(frame);
      if (repeated == cycle) {
        kept.subList(kept.size() - cycle, kept.size()).clear();
        repeated = 0;
      }
    }
    return kept;
  }

  private static <T> List<T> last(List<T> frames, int limit) {
    return limit < 0 ? frames : frames.subList(Math.max(0, frames.size() - limit), frames.size());
  }
}
