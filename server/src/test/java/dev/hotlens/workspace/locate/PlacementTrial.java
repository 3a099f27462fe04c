package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Edits a profiled file at random, and compares where each count is shown with where it belongs.
 */
final class PlacementTrial {
  /** Where the profiled text can be found after the edits. */
  enum Original {
    IN_GIT,
    IN_CACHE,
    NOWHERE
  }

  /** Counts that stand unmarked on a line that is not theirs. */
  final List<String> wrong = new ArrayList<>();

  /** Untouched lines whose counts are stale or missing. */
  final List<String> lost = new ArrayList<>();

  int untouched;

  private final Sandbox box;
  private final String name;
  private final String text;
  private final Original original;
  private final BitSet counted = new BitSet();

  /** The sandbox's settings name the profile. */
  PlacementTrial(Sandbox box, String name, Original original) {
    this.box = box;
    this.name = name;
    this.original = original;
    text = box.read(name);
    if (original == Original.IN_GIT) {
      box.commit();
    }
    ProfiledFile file = load("first");
    file.remember();
    FileHeat heat = file.heat();
    for (int i = 0; i < heat.lines().size(); i++) {
      counted.set(heat.lines().line(i));
    }
    heat.declarations().stream().mapToInt(Declaration::line).forEach(counted::set);
  }

  void run(long seed, int edits) {
    var source = new EditedSource(box.path(name), text, new Random(seed));
    for (int i = 0; i < edits; i++) {
      source.editAtRandom();
    }
    box.write(name, source.text());
    TrackedFile tracked =
        load(original == Original.IN_CACHE ? "first" : "seed " + seed).trackOnDisk();
    for (int number = 1; number <= source.lines.size(); number++) {
      EditedSource.Line line = source.lines.get(number - 1);
      int profiled = tracked.profiledLine(number);
      boolean isFresh = counted.get(profiled) && !tracked.isStale(profiled);
      String where =
          "seed %d, line %d from %d shown as %d: %s %s"
              .formatted(
                  seed, number, line.origin(), profiled, line.text(), edits < 10 ? source.log : "");
      // Without the original, an edit that leaves every token in its column cannot be seen.
      if (isFresh
          && (profiled != line.origin() || (line.changed() && original != Original.NOWHERE))) {
        wrong.add(where);
      }
      if (counted.get(line.origin())
          && !(original == Original.NOWHERE ? line.inChangedFunction() : line.changed())) {
        untouched++;
        if (!isFresh) {
          lost.add(where);
        }
      }
    }
  }

  private ProfiledFile load(String cache) {
    var environment =
        box.environment()
            .with(
                Map.of(
                    "HOTLENS_CACHE", box.root().resolveSibling("cache").resolve(cache).toString()));
    Snapshot loaded =
        WorkspaceLoader.load(Snapshot.empty(box.root(), environment), Settings.NONE, Monitor.NONE);
    return requireNonNull(
        requireNonNull(loaded.active(), loaded.notices()::toString).file(box.path(name)));
  }
}
