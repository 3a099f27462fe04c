package dev.hotlens.lsp.session;

import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.protocol.Status;
import dev.hotlens.report.format.Headline;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Words what is loaded, or what is wrong. */
public final class Statuses {
  private Statuses() {}

  public static Status of(List<Folder> folders) {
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
    // A mistake in one setting leaves the profile as good as it was.
    boolean broken =
        snapshot.hasFailed()
            || notices.stream()
                .anyMatch(
                    notice ->
                        notice.severity() == Notice.Severity.ERROR
                            && !NoteActions.isAboutSettings(notice));
    String state = loading ? "loading" : broken ? "error" : active == null ? "empty" : "ready";
    String text = loading ? "Loading" : text(folder, snapshot, notices, broken);
    List<Status.Profile> profiles = new ArrayList<>();
    snapshot.profiles().stream()
        .sorted(Comparator.comparing(LoadedProfile::kind))
        .forEach(each -> profiles.add(of(each, each.equals(active), false)));
    Stream.ofNullable(snapshot.baseline()).forEach(each -> profiles.add(of(each, false, true)));
    return new Status.Folder(
        folder.uri(),
        state,
        text,
        profiles,
        notices.stream().map(new NoteActions(folder)::noteOf).toList(),
        questions(snapshot),
        !snapshot.awaited().isEmpty(),
        snapshot.fileSettings());
  }

  private static String text(
      Folder folder, Snapshot snapshot, List<Notice> notices, boolean broken) {
    LoadedProfile active = snapshot.active();
    if (!snapshot.awaited().isEmpty()) {
      boolean hasWriter =
          notices.stream().anyMatch(notice -> notice.code().equals("workspace.beingWritten"));
      return Headline.files(snapshot.awaited())
          + (hasWriter ? ": recording…" : ": waiting for the run…");
    }
    if (active != null) {
      return Headline.files(active.paths()) + (snapshot.hasFailed() ? " (last good)" : "");
    }
    return broken ? "Cannot load the profile" : folder.isUnloaded() ? "Unloaded" : "No profile";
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
