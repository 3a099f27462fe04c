package dev.hotlens.report.doctor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Notice;
import dev.hotlens.report.doctor.Diagnosis.Finding;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Why one file shows what it does. */
record FileCheck(WorkspaceView workspace, LoadedProfile profile, Path path, FrontEnd frontEnd) {
  List<Finding> findings() {
    ProfiledFile file = profile.file(path);
    if (file == null) {
      return List.of(unrecorded());
    }
    AnnotatedFile annotated = workspace.annotate(profile, file);
    List<AnnotatedLine> lines = annotated.lines();
    long ran = lines.stream().filter(line -> line.rank() != 0).count();
    long stale = lines.stream().filter(AnnotatedLine::stale).count();
    long counted = annotated.functions().stream().filter(AnnotatedFunction::isCounted).count();
    List<Finding> findings = new ArrayList<>();
    findings.add(
        Finding.of(
            "The profile has data on %s of its %s, and on %s: %s ran, %s edited since"
                .formatted(
                    Numbers.exact(counted),
                    Numbers.counted(annotated.functions().size(), "functions"),
                    Numbers.counted(lines.size(), "lines"),
                    Numbers.exact(ran),
                    Numbers.exact(stale))));
    if (counted == 0 && lines.isEmpty()) {
      findings.add(
          new Finding(
              "The file is part of the binary, but the profile did not catch its code running",
              "Profile for longer, or with a workload that uses this code",
              List.of()));
    } else if (ran == 0
        && !lines.isEmpty()
        && workspace.snapshot().options().hintShow() != Options.HintShow.ALL) {
      findings.add(
          new Finding(
              "All its counts are 0, and hints of 0 are hidden",
              "Set hints.show to all",
              List.of()));
    }
    if (file.verified()) {
      findings.add(
          Finding.of("The text that was profiled is confirmed by the checksum in the debug info"));
    }
    file.notices().forEach(notice -> findings.add(Finding.of(notice, frontEnd)));
    return findings;
  }

  private Finding unrecorded() {
    String name = String.valueOf(path.getFileName());
    List<String> namesakes =
        profile.source().filesNamed(name).stream()
            .map(RecordedFile::path)
            .distinct()
            .limit(Doctor.MAX_EXAMPLES)
            .toList();
    String binaries = Headline.files(profile.programs());
    return namesakes.isEmpty()
        ? Finding.of(
            Notice.info("doctor.noCodeFromFile").with("binaries", binaries).with("name", name),
            frontEnd)
        : new Finding(
            binaries
                + " has code from files of this name, but nothing shows that they are this one",
            "If one is, map its folder to this file's with the pathMap setting",
            namesakes);
  }
}
