package dev.hotlens.analysis.compare;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Two profiles, met on the lines of the text as it is now. The greatest shifts come first. */
public record Comparison(
    LoadedProfile before, LoadedProfile after, List<Row> functions, List<Row> lines) {

  /**
   * A function or a line. A count is absent where that profile has no data.
   *
   * @param line 0 for a function that has been deleted
   * @param text the function's name, or the line
   */
  public record Row(
      Path path, int line, String text, OptionalLong before, OptionalLong after, Shift shift) {}

  /** A deleted function has no line, so its name tells it from others. */
  private record Key(Path path, int line, String deletedName) {}

  private record Count(String text, long count) {}

  /** One profile's counts, and the functions of which it has a record that cannot be used. */
  private record Counts(Map<Key, Count> functions, Map<Key, Count> lines, Set<Key> unusable) {}

  /** Without {@code all}, only the rows whose shift is a change. */
  public static Comparison of(
      LoadedProfile before, LoadedProfile after, boolean all, Monitor monitor) {
    Counts was = gather(before, monitor);
    Counts is = gather(after, monitor);
    for (Map<Key, Count> functions : List.of(was.functions, is.functions)) {
      functions.keySet().removeIf(key -> was.unusable.contains(key) || is.unusable.contains(key));
    }
    boolean bothHaveLines = !was.lines.isEmpty() && !is.lines.isEmpty();
    return new Comparison(
        before,
        after,
        rows(before.scale(), was.functions, after.scale(), is.functions, all),
        bothHaveLines ? rows(before.scale(), was.lines, after.scale(), is.lines, all) : List.of());
  }

  private static Counts gather(LoadedProfile profile, Monitor monitor) {
    var counts = new Counts(new HashMap<>(), new HashMap<>(), new HashSet<>());
    for (ProfiledFile file : profile.allFiles(monitor)) {
      monitor.checkCancelled();
      TrackedFile tracked = file.trackOnDisk();
      gatherFunctions(tracked, profile.scale(), counts);
      LineCounts lines = file.heat().lines();
      for (int i = 0; i < lines.size(); i++) {
        int line = tracked.currentLine(lines.line(i));
        if (line > 0 && lines.isRanked(i)) {
          var count = new Count(tracked.document().line(line), profile.scale().rank(lines, i));
          counts.lines.put(new Key(file.path(), line, ""), count);
        }
      }
    }
    return counts;
  }

  private static void gatherFunctions(TrackedFile tracked, HeatScale scale, Counts counts) {
    for (Declaration declaration : tracked.file().heat().declarations()) {
      String name = declaration.hottest().name();
      int line = tracked.currentLine(declaration.line());
      var key = new Key(tracked.file().path(), line, line == 0 ? name : "");
      Evidence evidence = declaration.evidence();
      if (evidence == Evidence.COUNTED) {
        long weight =
            scale.measure().hasTotals() ? declaration.totalWeight() : declaration.weight();
        counts.functions.merge(
            key,
            new Count(name, weight),
            (a, b) -> new Count(name, Unsigned.saturatingAdd(a.count, b.count)));
      } else if (evidence != Evidence.NONE && evidence != Evidence.PRESUMED_COLD) {
        counts.unusable.add(key);
      }
    }
  }

  private static List<Row> rows(
      HeatScale before, Map<Key, Count> was, HeatScale after, Map<Key, Count> is, boolean all) {
    Map<Key, Count> either = new HashMap<>(was);
    either.putAll(is);
    List<Row> rows = new ArrayList<>();
    either.forEach(
        (key, any) -> {
          OptionalLong old = count(was, key);
          OptionalLong now = count(is, key);
          Shift shift = Shift.of(before, old.orElse(0), after, now.orElse(0));
          if (all || shift.isChange()) {
            rows.add(new Row(key.path, key.line, any.text.strip(), old, now, shift));
          }
        });
    rows.sort(
        Comparator.<Row>comparingDouble(row -> -Math.abs(row.shift.difference()))
            .thenComparing(Row::path)
            .thenComparingInt(Row::line)
            .thenComparing(Row::text));
    return rows;
  }

  private static OptionalLong count(Map<Key, Count> counts, Key key) {
    Count found = counts.get(key);
    return found == null ? OptionalLong.empty() : OptionalLong.of(found.count);
  }
}
