package dev.hotlens.profile.perf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The events that make up one measure. A processor with several kinds of core has an event for each
 * kind, such as cpu_core/cycles/ and cpu_atom/cycles/, and those are added up.
 *
 * @param event their sum, under a name without the kind of core
 * @param indexes their places in the recording's list of events
 */
record EventChoice(Event event, BitSet indexes) {
  /** The last alternative is our own name for a kind that a file cut short no longer names. */
  private static final Pattern ON_ONE_KIND_OF_CORE =
      Pattern.compile(
          "(cpu_(?:core|atom|lowpower)|armv\\d_\\w+|apple_\\w+_pmu|pmu\\d+)/(.+)/(\\w*)");

  /** The measures that have samples, in the order of their events. */
  static List<EventChoice> all(List<Event> events) {
    List<EventChoice> choices = new ArrayList<>();
    Map<String, Integer> byName = new HashMap<>();
    Set<String> merged = new HashSet<>();
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      if (event.samples() == 0) {
        continue;
      }
      Matcher parts = ON_ONE_KIND_OF_CORE.matcher(event.name());
      // The same event twice on one kind of core counts the same things twice.
      if (!parts.matches() || !merged.add(event.name())) {
        choices.add(of(event, i));
        continue;
      }
      String name = parts.group(2) + (parts.group(3).isEmpty() ? "" : ":" + parts.group(3));
      Integer earlier = byName.putIfAbsent(name, choices.size());
      if (earlier == null) {
        choices.add(of(renamed(event, name, event.samples()), i));
      } else {
        choices.set(earlier, choices.get(earlier).plus(event, i));
      }
    }
    return choices;
  }

  /**
   * Finds a measure by its name, with or without modifiers. The full name of one kind of core's
   * event chooses that alone. Null if none fits.
   */
  static @Nullable EventChoice find(List<Event> events, @Nullable String name) {
    List<EventChoice> choices = all(events);
    if (name == null) {
      return choices.isEmpty() ? null : choices.get(0);
    }
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i).samples() != 0 && events.get(i).name().equals(name)) {
        choices.add(of(events.get(i), i));
      }
    }
    return choices.stream()
        .filter(choice -> choice.event.name().equals(name))
        .findFirst()
        .or(() -> choices.stream().filter(choice -> choice.event.isKindOf(name)).findFirst())
        .orElse(null);
  }

  private static EventChoice of(Event event, int index) {
    var indexes = new BitSet();
    indexes.set(index);
    return new EventChoice(event, indexes);
  }

  private EventChoice plus(Event other, int index) {
    indexes.set(index);
    return new EventChoice(
        renamed(event, event.name(), event.samples() + other.samples()), indexes);
  }

  private static Event renamed(Event event, String name, long samples) {
    return new Event(name, samples, event.callers(), event.branchStacks(), event.userRegisters());
  }
}
