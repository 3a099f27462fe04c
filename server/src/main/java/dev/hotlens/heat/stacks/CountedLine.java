package dev.hotlens.heat.stacks;

import dev.hotlens.heat.Place;
import java.util.LinkedHashMap;
import java.util.Map;

/** A line that some stack holds. */
final class CountedLine {
  final Place place;
  final Tally tally = new Tally();

  /** The functions that were running beneath the line. */
  final Map<CountedFunction, Tally> callees = new LinkedHashMap<>(2);

  /** The functions that the line's own function was inlined into. */
  final Map<CountedFunction, Tally> inlinedInto = new LinkedHashMap<>(2);

  CountedLine(Place place) {
    this.place = place;
  }
}
