package dev.hotlens.analysis.drift;

import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Notice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the functions that ran in training, and to which a replay gave no line. */
public final class ReplayGaps {
  private static final int NAMES_SHOWN = 5;

  private ReplayGaps() {}

  /** Empty if each has lines. */
  public static Optional<Notice> of(FileHeat replayed) {
    LineCounts lines = replayed.lines();
    List<String> names =
        replayed.declarations().stream()
            .filter(each -> each.weight() != 0 || each.evidence() == Evidence.MISMATCHED)
            .filter(
                each -> {
                  int first = lines.firstIndexFrom(each.line());
                  return first == lines.size() || lines.line(first) > each.endLine();
                })
            .sorted((a, b) -> Long.compareUnsigned(b.weight(), a.weight()))
            .map(each -> each.hottest().name())
            .toList();
    String shown = names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", "));
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Notice.warning("tasks.notReplayed")
                .with(
                    "functions",
                    names.size() > NAMES_SHOWN
                        ? shown + " and " + (names.size() - NAMES_SHOWN) + " more"
                        : shown));
  }
}
