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

  enum Kind {
    COUNTERS(Notice.warning("merge.countersDiffer")),
    MARKER(Notice.warning("merge.markerMetCounts")),
    BITMAP(Notice.warning("merge.bitmapDiffers")),
    SITES(Notice.warning("merge.sitesDiffer")),
    OVERFLOW(Notice.warning("merge.counterOverflow"));

    @SuppressWarnings("ImmutableEnumChecker") // A notice never changes.
    private final Notice notice;

    Kind(Notice notice) {
      this.notice = notice;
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
      notices.add(entry.getKey().notice.with("records", where));
    }
    return notices;
  }
}
