package dev.hotlens.heat.perf;

import dev.hotlens.heat.Place;
import java.util.LinkedHashMap;
import java.util.Map;

/** A line that some stack holds. */
final class SourceLine {
  final Place place;
  final Tally tally = new Tally();

  /** The functions that were running beneath the line. */
  final Map<Routine, Tally> callees = new LinkedHashMap<>(2);

  /** The functions that the line's own function was inlined into. */
  final Map<Routine, Tally> hosts = new LinkedHashMap<>(2);

  SourceLine(Place place) {
    this.place = place;
  }
}
