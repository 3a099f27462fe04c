package dev.hotlens.report.doctor;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.drift.DriftAnalysis;
import dev.hotlens.analysis.drift.DriftReport;
import dev.hotlens.io.Monitor;
import dev.hotlens.report.doctor.Diagnosis.Finding;
import dev.hotlens.report.drift.DriftWording;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.ArrayList;
import java.util.List;

/** Words how much of the profile a compiler could no longer use. */
record DriftFindings(FrontEnd frontEnd, WorkspaceView workspace) {
  /** Empty if all of it fits, or no compiler takes it. */
  List<Finding> findings(LoadedProfile profile, Monitor monitor) {
    if (!profile.equals(DriftAnalysis.profileIn(workspace.snapshot()))) {
      return List.of();
    }
    DriftReport report =
        new DriftAnalysis(workspace.snapshot(), profile, monitor).byText(workspace, monitor);
    var wording = new DriftWording(report, frontEnd);
    List<Finding> findings = new ArrayList<>();
    if (report.lostShare() > 0) {
      String list = frontEnd == FrontEnd.EDITOR ? "the Drift view" : "hotlens drift";
      findings.add(
          new Finding(
              wording.summary(),
              report.functions().isEmpty()
                  ? null
                  : "Profile a build of today's source; " + list + " has the details",
              report.functions().stream()
                  .limit(Doctor.MAX_EXAMPLES)
                  .map(
                      each ->
                          Names.shorten(each.name())
                              + ": "
                              + Numbers.percent(each.share())
                              + ", "
                              + wording.reason(each))
                  .toList()));
    }
    wording.notices().forEach(notice -> findings.add(Finding.of(notice, frontEnd)));
    return findings;
  }
}
