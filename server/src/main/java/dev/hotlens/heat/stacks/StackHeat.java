package dev.hotlens.heat.stacks;

import dev.hotlens.heat.HeatSource;
import dev.hotlens.io.Notice;
import java.util.Optional;

/** A profile whose samples are stacks, and which can therefore list the whole program. */
public interface StackHeat extends HeatSource {
  StackCounts stacks();

  /** The stacks of a profile; empty if it only has counts. */
  static Optional<StackCounts> stacksOf(HeatSource source) {
    return source instanceof StackHeat heat ? Optional.of(heat.stacks()) : Optional.empty();
  }

  /**
   * The code of the error that a profile has when its functions are known only by their symbols.
   * They can be ranked, but nothing can be shown on source.
   */
  String SYMBOLS_ONLY = "perf.symbolsOnly";

  /** The error of {@link #SYMBOLS_ONLY}, worded as its cause. */
  static Notice symbolsOnly(Notice cause) {
    return Notice.error("perf.symbolsOnly").with("cause", cause);
  }
}
