package dev.hotlens.workspace.remarks;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.RemarkSearch;
import dev.hotlens.workspace.load.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The decisions of the baseline's build and of the active profile's, by file. Both are empty if the
 * two profiles are of one build.
 *
 * @param notices why a side has none
 */
public record BuildPair(
    Map<Path, List<Decision>> before, Map<Path, List<Decision>> after, List<Notice> notices) {

  /**
   * A kept run has its own decisions. Of the remark files that are found, each goes to the build
   * that more likely wrote it.
   *
   * @param baselineFiles those that the user says are the baseline's
   * @param isExpected the user has named another build, and so wants to hear if there are none
   */
  public static BuildPair of(
      Snapshot snapshot, List<String> baselineFiles, boolean isExpected, Monitor monitor) {
    LoadedProfile was = requireNonNull(snapshot.baseline());
    LoadedProfile is = requireNonNull(snapshot.active());
    if (baselineFiles.isEmpty() && Build.of(was).linked().equals(Build.of(is).linked())) {
      return new BuildPair(Map.of(), Map.of(), List.of());
    }
    var loading = new Loading(snapshot, monitor, new ArrayList<>());
    try {
      List<Path> named =
          baselineFiles.isEmpty()
              ? List.of()
              : new RemarkSearch().find(snapshot, was.programs(), baselineFiles, monitor);
      Map<Path, List<Decision>> before =
          named.isEmpty()
              ? loading.ofOwnFiles(was, is, List.of(), named)
              : loading.read(was, named);
      Map<Path, List<Decision>> after =
          loading.ofOwnFiles(is, was, snapshot.options().remarks(), named);
      if (before.isEmpty() != after.isEmpty() || (before.isEmpty() && isExpected)) {
        loading.notices.add(
            Notice.info("remarks.notCompared")
                .with(
                    "side",
                    !after.isEmpty()
                        ? "A's build"
                        : !before.isEmpty() ? "B's build" : "either build"));
      }
      return new BuildPair(before, after, List.copyOf(loading.notices));
    } catch (BadInputException e) {
      return new BuildPair(Map.of(), Map.of(), List.of(e.notice().asWarning()));
    }
  }

  /** Only what two runs have kept, which is quick to read. */
  public static BuildPair ofKeptRuns(Snapshot snapshot) {
    try {
      var before = KeptDecisions.of(requireNonNull(snapshot.baseline()), snapshot.root());
      var after = KeptDecisions.of(requireNonNull(snapshot.active()), snapshot.root());
      return new BuildPair(
          requireNonNullElse(before, Map.of()), requireNonNullElse(after, Map.of()), List.of());
    } catch (BadInputException e) {
      return new BuildPair(Map.of(), Map.of(), List.of(e.notice().asWarning()));
    }
  }

  private record Loading(Snapshot snapshot, Monitor monitor, List<Notice> notices) {
    Map<Path, List<Decision>> ofOwnFiles(
        LoadedProfile profile, LoadedProfile other, List<String> entries, List<Path> taken) {
      Map<Path, List<Decision>> kept = KeptDecisions.of(profile, snapshot.root());
      if (kept != null) {
        return kept;
      }
      Build build = Build.of(profile);
      Build rival = Build.of(other);
      List<Path> own =
          new RemarkSearch()
              .find(snapshot, profile.programs(), entries, monitor).stream()
                  .filter(file -> !taken.contains(file))
                  .filter(file -> !entries.isEmpty() || !taken.isEmpty() || build.owns(file, rival))
                  .toList();
      return own.isEmpty() ? Map.of() : Decision.in(load(profile, own));
    }

    /** On the user's word, whatever their times say. */
    Map<Path, List<Decision>> read(LoadedProfile profile, List<Path> files) {
      return Decision.onProfiledTexts(load(profile, files));
    }

    private BuildRemarks load(LoadedProfile profile, List<Path> files) {
      BuildRemarks build =
          new RemarkLoader(Scope.DECISIONS).load(snapshot, profile, files, monitor);
      build.notices().forEach(notice -> notices.add(notice.asWarning()));
      return build;
    }
  }
}
