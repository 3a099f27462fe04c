package dev.hotlens.report.doctor;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.doctor.Reach;
import dev.hotlens.analysis.doctor.UnusedPathMaps;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.report.doctor.Diagnosis.Finding;
import dev.hotlens.report.doctor.Diagnosis.Section;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.Discovery;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Examines a workspace. */
public final class Doctor {
  static final int MAX_EXAMPLES = 5;

  private Doctor() {}

  /**
   * Walks the whole program.
   *
   * @param file one to explain first
   */
  public static Diagnosis examine(
      WorkspaceView workspace,
      List<Notice> notices,
      @Nullable Path file,
      FrontEnd frontEnd,
      Monitor monitor) {
    LoadedProfile profile = workspace.snapshot().active();
    List<Section> sections = new ArrayList<>();
    if (profile != null && file != null) {
      sections.add(
          guarded(
              frontEnd,
              workspace.nameOf(file),
              () -> new FileCheck(workspace, profile, file, frontEnd).findings()));
    }
    sections.add(new Section("What was found", found(workspace, notices, frontEnd, monitor)));
    if (profile != null) {
      sections.add(
          guarded(
              frontEnd,
              "Where the counts went",
              () ->
                  new ReachFindings(
                          frontEnd,
                          profile.scale(),
                          Reach.of(workspace.snapshot().root(), profile, monitor))
                      .findings()));
      sections.add(
          guarded(
              frontEnd,
              "What has changed since",
              () -> EditFindings.of(frontEnd, workspace, profile, monitor)));
      // By now every path has been looked for.
      sections.add(
          new Section(
              "Paths in doubt",
              Stream.concat(
                      profile.ambiguities().stream()
                          .map(each -> each.notice(workspace.snapshot().root())),
                      UnusedPathMaps.of(workspace.snapshot().options(), profile, monitor).stream())
                  .map(notice -> Finding.of(notice, frontEnd))
                  .toList()));
    }
    return new Diagnosis(sections);
  }

  /** Damage that shows only once everything is decoded is a finding like any other. */
  private static Section guarded(
      FrontEnd frontEnd, String title, Supplier<List<Finding>> findings) {
    try {
      return new Section(title, findings.get());
    } catch (BadInputException e) {
      return new Section(title, List.of(Finding.of(e.notice(), frontEnd)));
    }
  }

  private static List<Finding> found(
      WorkspaceView workspace, List<Notice> notices, FrontEnd frontEnd, Monitor monitor) {
    Snapshot snapshot = workspace.snapshot();
    List<Finding> findings = new ArrayList<>();
    for (LoadedProfile profile : snapshot.profiles()) {
      findings.add(
          Finding.of(
              (profile.equals(snapshot.active()) ? "Showing " : "Also loaded: ")
                  + Headline.whole(profile)));
    }
    notices.forEach(notice -> findings.add(Finding.of(notice, frontEnd)));
    LoadedProfile active = snapshot.active();
    if (active == null) {
      findings.addAll(candidates(workspace, frontEnd, monitor));
      return findings;
    }
    active
        .inferredPaths()
        .forEach(
            (recorded, local) -> {
              if (!recorded.equals(local.toString())) {
                findings.add(Finding.of("What was compiled in " + recorded + " is in " + local));
              }
            });

    if (snapshot.options().hintShow() == Options.HintShow.NONE) {
      findings.add(new Finding("Hints are switched off", "Set hints.show to nonzero", List.of()));
    }
    if (!snapshot.options().lenses()) {
      findings.add(new Finding("Lenses are switched off", "Set lenses to true", List.of()));
    }
    return findings;
  }

  private static List<Finding> candidates(
      WorkspaceView workspace, FrontEnd frontEnd, Monitor monitor) {
    Path root = workspace.snapshot().root();
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    Discovery found = Discovery.search(root, monitor);
    Notice profiles =
        found.profiles().isEmpty()
            ? Notice.info("doctor.noProfile").with("root", root)
            : Notice.info("doctor.noneLoaded");
    return List.of(
        new Finding(
            frontEnd.message(profiles), frontEnd.fix(profiles), names(workspace, found.profiles())),
        found.binaries().isEmpty()
            ? Finding.of(Notice.info("doctor.noBinary").with("root", root), frontEnd)
            : new Finding(
                "These binaries are here, newest first", null, names(workspace, found.binaries())));
  }

  private static List<String> names(WorkspaceView workspace, List<Discovery.Candidate> files) {
    return files.stream()
        .limit(MAX_EXAMPLES)
        .map(file -> workspace.nameOf(file.path()) + ": " + file.format().description())
        .toList();
  }
}
