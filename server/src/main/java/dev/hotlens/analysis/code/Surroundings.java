package dev.hotlens.analysis.code;

import dev.hotlens.heat.code.CodeRow;
import java.util.BitSet;
import java.util.List;

/** Widens a choice of instructions by what it takes to read them. */
final class Surroundings {
  /** A longer loop would bury the few instructions that were asked for. */
  private static final int MAX_LOOP = 48;

  private static final int NEIGHBOURS = 2;

  private Surroundings() {}

  /** Adds their neighbours, and each short loop that runs one of them. */
  static BitSet of(BitSet chosen, List<CodeRow> rows) {
    var shown = new BitSet();
    chosen.stream()
        .forEach(
            i -> shown.set(Math.max(0, i - NEIGHBOURS), Math.min(rows.size(), i + NEIGHBOURS + 1)));
    for (Loop loop : Loop.among(rows)) {
      int inside = chosen.nextSetBit(loop.first());
      if (loop.length() <= MAX_LOOP && inside >= 0 && inside <= loop.last()) {
        shown.set(loop.first(), loop.last() + 1);
      }
    }
    return shown;
  }
}
