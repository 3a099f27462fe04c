package dev.hotlens.profile.instr;

import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Gathers the records that did not add up cleanly, into one warning for each cause. */
final class Conflicts {
  private static final int MAX_EXAMPLES = 10;
  private static final String ONE_BUILD = "Merge only profiles of one build";

  enum Kind {
    COUNTERS(
        "counts were left out, as the number of counters differs from an earlier record's",
        ONE_BUILD),
    MARKER(
        "a supplement's marker met real counts, and the later of the two was left out",
        "Merge first and supplement last"),
    BITMAP("an MC/DC bitmap was left out, as its size differs from an earlier one's", ONE_BUILD),
    SITES(
        "values were left out, as the number of value sites differs from an earlier record's",
        ONE_BUILD),
    OVERFLOW("a count overflowed and was capped", "Use smaller weights");

    private final String problem;
    private final String fix;

    Kind(String problem, String fix) {
      this.problem = problem;
      this.fix = fix;
    }
  }

  private static final class Tally {
    final StringJoiner examples = new StringJoiner(", ");
    long count;
  }

  private final Map<Kind, Tally> tallies = new EnumMap<>(Kind.class);

  synchronized void add(Kind kind, String file, InstrRecord record) {
    Tally tally = tallies.computeIfAbsent(kind, unused -> new Tally());
    if (++tally.count <= MAX_EXAMPLES) {
      tally.examples.add(record.name() + " in " + file);
    }
  }

  List<Notice> notices() {
    List<Notice> notices = new ArrayList<>();
    for (Map.Entry<Kind, Tally> entry : tallies.entrySet()) {
      long more = entry.getValue().count - MAX_EXAMPLES;
      String where = entry.getValue().examples + (more > 0 ? " and " + more + " more" : "");
      notices.add(Notice.warning(entry.getKey().problem + ": " + where, entry.getKey().fix));
    }
    return notices;
  }
}
