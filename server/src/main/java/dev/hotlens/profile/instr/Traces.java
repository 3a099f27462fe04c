package dev.hotlens.profile.instr;

import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A bounded, even sample of the temporal traces of any number of runs. */
final class Traces {
  private final InstrSum.TraceLimits limits;
  private final List<Trace> kept = new ArrayList<>();

  /** Seeded, so that the same inputs give the same file. */
  private final Random random = new Random(1);

  private long runs;

  Traces(InstrSum.TraceLimits limits) {
    this.limits = limits;
  }

  List<Trace> kept() {
    return kept;
  }

  /** How many runs the kept traces were drawn from. */
  long runs() {
    return runs;
  }

  /** Adds traces that are themselves a sample of {@code theirRuns} runs. */
  void add(List<Trace> traces, long theirRuns) {
    long after = Unsigned.saturatingAdd(runs, theirRuns);
    // Each newcomer's chance is what it takes for the two samples to mix in proportion.
    double chance = Unsigned.share(theirRuns, after) * limits.traces() / Math.max(traces.size(), 1);
    for (Trace trace : traces) {
      int length = Math.min(trace.functions().length, limits.length());
      if (length == 0) {
        continue;
      }
      runs = after;
      Trace cut = new Trace(trace.weight(), Arrays.copyOf(trace.functions(), length));
      if (kept.size() < limits.traces()) {
        kept.add(cut);
      } else if (random.nextDouble() < chance) {
        kept.set(random.nextInt(kept.size()), cut);
      }
    }
  }
}
