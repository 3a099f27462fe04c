package dev.hotlens.analysis.review;

import dev.hotlens.heat.Heat;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The changes of a diff, hottest first, and what was left unread.
 *
 * @param notices the causes of the gaps come first
 */
public record HotPaths(
    String title,
    LoadedProfile profile,
    List<Change> changes,
    List<Diff.Skipped> skipped,
    List<Gap> gaps,
    List<Notice> notices) {

  /** Whether a file is source by its name, or because the profile has counts on it. */
  public static Predicate<Path> sourceFiles(LoadedProfile profile) {
    return path -> CodeScanner.isSource(path) || profile.file(path) != null;
  }

  public static HotPaths of(Path root, Diff diff, LoadedProfile profile, Monitor monitor) {
    var sources = new ProgramSources(root, diff, profile, monitor);
    var indirect = new IndirectHeat(diff, sources);
    var misfits = new ProfileGaps(root, profile);
    List<Change> changes = new ArrayList<>();
    List<Diff.Skipped> skipped = new ArrayList<>(diff.skipped());
    List<Gap> gaps = new ArrayList<>(diff.gaps());
    Set<Notice> notices = new LinkedHashSet<>();
    int done = 0;
    for (Diff.File file : diff.files()) {
      monitor.checkCancelled();
      monitor.progress("Reviewing changes", done++, diff.files().size());
      var review = new FileReview(file, sources, indirect, profile.scale());
      List<Change> found = review.changes();
      ProfiledFile profiled = sources.profiled(file);
      if (found.isEmpty()) {
        skipped.add(new Diff.Skipped(file.path(), review.whyNoChange()));
      } else {
        gaps.addAll(misfits.inFile(file.path(), profiled, found));
        notices.addAll(profiled == null ? List.of() : profiled.notices());
      }
      changes.addAll(found);
    }
    gaps.addAll(misfits.overall(changes, monitor));

    changes.sort(Change.HOTTEST_FIRST);
    return new HotPaths(
        diff.title(),
        profile,
        changes,
        skipped,
        gaps,
        Stream.concat(gaps.stream().map(Gap::cause), notices.stream()).distinct().toList());
  }

  public long count(Heat heat) {
    return changes.stream().filter(change -> change.is(heat)).count();
  }
}
