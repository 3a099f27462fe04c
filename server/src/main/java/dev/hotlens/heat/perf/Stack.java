package dev.hotlens.heat.perf;

import java.util.ArrayList;
import java.util.List;

/**
 * Samples that have the same call chain.
 *
 * @param serial differs between the stacks of one pass
 * @param frames the sampled one first; never empty
 * @param period the sum of the samples' periods
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of these are walked, and none is compared.
record Stack(long serial, Spot[] frames, long samples, double period) {
  Spot leaf() {
    return frames[0];
  }

  /** Every frame, inlined ones too, from the sampled one outwards. */
  List<Spot> expanded() {
    List<Spot> spots = new ArrayList<>(2 * frames.length);
    for (Spot frame : frames) {
      for (Spot spot = frame; spot != null; spot = spot.host) {
        spots.add(spot);
      }
    }
    return spots;
  }
}
