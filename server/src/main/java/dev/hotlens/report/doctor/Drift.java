package dev.hotlens.report.doctor;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.report.Numbers;
import dev.hotlens.report.WorkspaceView;
import dev.hotlens.report.doctor.Diagnosis.Finding;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** How much of the hot code has been edited since it was profiled. */
record Drift(WorkspaceView workspace, LoadedProfile profile) {
  /** A file's hot lines or, where the profile has no lines, its hot functions. */
  private record Tally(ProfiledFile file, long hot, long changed) {}

  List<Finding> findings(Monitor monitor) {
    List<Tally> tallies = new ArrayList<>();
    for (ProfiledFile file : profile.allFiles(monitor)) {
      monitor.checkCancelled();
      int[] hot =
          file.path().startsWith(workspace.snapshot().root()) ? hotLines(file.heat()) : new int[0];
      if (hot.length > 0) {
        TrackedFile now = workspace.track(file);
        tallies.add(new Tally(file, hot.length, IntStream.of(hot).filter(now::isStale).count()));
      }
    }
    long hot = tallies.stream().mapToLong(Tally::hot).sum();
    long changed = tallies.stream().mapToLong(Tally::changed).sum();
    if (hot == 0) {
      return List.of();
    }
    List<Finding> findings = new ArrayList<>();
    findings.add(
        new Finding(
            "%s of %s (%s) edited or deleted"
                .formatted(
                    Numbers.exact(changed),
                    Numbers.counted(hot, "hot lines"),
                    Numbers.percent(Unsigned.share(changed, hot))),
            changed == 0 ? null : "Profile a build of today's source",
            tallies.stream()
                .filter(tally -> tally.changed > 0)
                .sorted(Comparator.comparingLong(Tally::changed).reversed())
                .limit(Doctor.MAX_EXAMPLES)
                .map(
                    tally ->
                        workspace.nameOf(tally.file.path())
                            + ": "
                            + tally.changed
                            + " of "
                            + tally.hot)
                .toList()));
    List<String> unverified =
        tallies.stream()
            .map(Tally::file)
            .filter(file -> !file.verified())
            .map(file -> workspace.nameOf(file.path()))
            .toList();
    if (!unverified.isEmpty()) {
      findings.add(
          new Finding(
              "For "
                  + Numbers.counted(unverified.size(), "hot files")
                  + ", no checksum confirms which text was profiled",
              "Name the profiled commit with the revision setting, or build with clang -gdwarf-5, which records checksums",
              unverified.stream().limit(Doctor.MAX_EXAMPLES).toList()));
    }
    tallies.stream()
        .flatMap(tally -> tally.file.notices().stream())
        .filter(notice -> notice.severity() != Notice.Severity.INFO)
        .distinct()
        .limit(Doctor.MAX_EXAMPLES)
        .forEach(notice -> findings.add(Finding.of(notice)));
    return findings;
  }

  private int[] hotLines(FileHeat heat) {
    HeatScale scale = profile.scale();
    LineCounts lines = heat.lines();
    if (lines.size() == 0) {
      return heat.declarations().stream()
          .filter(each -> scale.heat(each.evidence(), scale.rank(each)) == Heat.HOT)
          .mapToInt(Declaration::line)
          .toArray();
    }
    return IntStream.range(0, lines.size())
        .filter(i -> lines.isRanked(i) && scale.heat(scale.rank(lines, i)) == Heat.HOT)
        .map(lines::line)
        .toArray();
  }
}
