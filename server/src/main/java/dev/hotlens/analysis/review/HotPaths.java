package dev.hotlens.analysis.review;

import dev.hotlens.heat.Heat;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The changes of a diff, hottest first. */
public record HotPaths(
    String title,
    LoadedProfile profile,
    List<Change> changes,
    List<Diff.Skipped> skipped,
    List<Notice> notices) {

  public static HotPaths of(Diff diff, LoadedProfile profile, Monitor monitor) {
    List<Change> changes = new ArrayList<>();
    List<Diff.Skipped> skipped = new ArrayList<>(diff.skipped());
    Set<Notice> notices = new LinkedHashSet<>(diff.notices());
    int done = 0;
    for (Diff.File file : diff.files()) {
      monitor.checkCancelled();
      monitor.progress("Reviewing changes", done++, diff.files().size());
      ProfiledFile profiled = profile.file(file.path());
      profiled = profiled == null ? profile.file(file.oldPath()) : profiled;
      List<Change> found = new FileReview(file, profiled, profile.scale()).changes();
      if (found.isEmpty()) {
        skipped.add(new Diff.Skipped(file.path(), whyNoChange(file)));
      } else if (profiled != null) {
        notices.addAll(profiled.notices());
      }
      changes.addAll(found);
    }
    changes.sort(Change.HOTTEST_FIRST);
    return new HotPaths(diff.title(), profile, changes, skipped, List.copyOf(notices));
  }

  public long count(Heat heat) {
    return changes.stream().filter(change -> change.heat() == heat).count();
  }

  private static String whyNoChange(Diff.File file) {
    if (file.before() == null || file.after() == null) {
      return "no code";
    }
    return file.path().equals(file.oldPath()) ? "only comments or white space changed" : "renamed";
  }
}
