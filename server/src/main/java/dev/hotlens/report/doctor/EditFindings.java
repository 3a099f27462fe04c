package dev.hotlens.report.doctor;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.doctor.HotEdits;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.Unsigned;
import dev.hotlens.report.doctor.Diagnosis.Finding;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Words how much of the hot code has been edited since it was profiled. */
record EditFindings(FrontEnd frontEnd, WorkspaceView workspace, List<HotEdits> files) {
  /** With what a compiler would lose, which edits to macros and cold lines decide too. */
  static List<Finding> of(
      FrontEnd frontEnd, WorkspaceView workspace, LoadedProfile profile, Monitor monitor) {
    var edits = new Lazy<>(() -> HotEdits.of(workspace, profile, monitor));
    var losses =
        new Lazy<>(() -> new DriftFindings(frontEnd, workspace).findings(profile, monitor));
    // Each has steps that use one core.
    Parallel.all(monitor, edits, losses);
    return new EditFindings(frontEnd, workspace, edits.get()).after(losses.get());
  }

  private List<Finding> after(List<Finding> losses) {
    List<Finding> findings = new ArrayList<>(losses);
    long hot = files.stream().mapToLong(HotEdits::hot).sum();
    long changed = files.stream().mapToLong(HotEdits::changed).sum();
    if (hot == 0) {
      return findings;
    }
    boolean hasLines = files.stream().anyMatch(each -> each.file().heat().lines().size() > 0);
    // Beside a loss, no edited line would read as an all-clear.
    if (findings.isEmpty() || (hasLines && changed > 0)) {
      findings.add(editedLines(hot, changed));
    }
    List<String> unverified =
        files.stream()
            .map(HotEdits::file)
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
    files.stream()
        .flatMap(each -> each.file().notices().stream())
        .filter(notice -> notice.severity() != Notice.Severity.INFO)
        .distinct()
        .limit(Doctor.MAX_EXAMPLES)
        .forEach(notice -> findings.add(Finding.of(notice, frontEnd)));
    return findings;
  }

  private Finding editedLines(long hot, long changed) {
    return new Finding(
        "%s of %s (%s) edited or deleted"
            .formatted(
                Numbers.exact(changed),
                Numbers.counted(hot, "hot lines"),
                Numbers.percent(Unsigned.share(changed, hot))),
        changed == 0 ? null : "Profile a build of today's source",
        files.stream()
            .filter(each -> each.changed() > 0)
            .sorted(Comparator.comparingLong(HotEdits::changed).reversed())
            .limit(Doctor.MAX_EXAMPLES)
            .map(
                each ->
                    workspace.nameOf(each.file().path())
                        + ": "
                        + each.changed()
                        + " of "
                        + each.hot())
            .toList());
  }
}
