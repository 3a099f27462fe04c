package dev.hotlens.lsp;

import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Status;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Words what is loaded, or what is wrong. */
final class Statuses {
  private Statuses() {}

  static Status of(List<Folder> folders) {
    return new Status(folders.stream().map(Statuses::of).toList());
  }

  static List<Status.Question> questions(Snapshot snapshot) {
    LoadedProfile active = snapshot.active();
    return active == null
        ? List.of()
        : active.ambiguities().stream()
            .map(
                ambiguity ->
                    new Status.Question(
                        "Which file was compiled as " + ambiguity.recordedPath() + "?",
                        ambiguity.answers().stream()
                            .map(
                                answer ->
                                    new Status.Answer(
                                        LocalFiles.nameOf(snapshot.root(), answer.file()),
                                        answer.pathMap()))
                            .toList()))
            .toList();
  }

  private static Status.Folder of(Folder folder) {
    boolean loading = folder.isLoading();
    Snapshot snapshot = folder.snapshot();
    LoadedProfile active = snapshot.active();
    List<Notice> notices = folder.notices();
    Notice error =
        notices.stream()
            .filter(notice -> notice.severity() == Notice.Severity.ERROR)
            .findFirst()
            .orElse(null);
    String state =
        loading ? "loading" : error != null ? "error" : active == null ? "empty" : "ready";
    String text =
        switch (state) {
          case "loading" -> "Loading";
          case "error" ->
              active == null
                  ? "Cannot load the profile"
                  : Headline.files(active.paths()) + " (last good)";
          default ->
              active != null
                  ? Headline.files(active.paths())
                  : folder.isUnloaded() ? "Unloaded" : "No profile";
        };
    List<Status.Profile> profiles = new ArrayList<>();
    snapshot.profiles().stream()
        .sorted(Comparator.comparing(LoadedProfile::kind))
        .forEach(each -> profiles.add(of(each, each.equals(active), false)));
    Stream.ofNullable(snapshot.baseline()).forEach(each -> profiles.add(of(each, false, true)));
    return new Status.Folder(
        folder.uri(), state, text, profiles, Notes.of(notices), questions(snapshot));
  }

  private static Status.Profile of(LoadedProfile profile, boolean active, boolean baseline) {
    return new Status.Profile(
        profile.kind().id(),
        Headline.files(profile.paths()),
        Headline.description(profile),
        profile.paths().stream().map(Uris::of).toList(),
        profile.programs().stream().map(Uris::of).toList(),
        active,
        baseline);
  }
}
