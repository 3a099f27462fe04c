package dev.hotlens.report.review;

import static java.util.stream.Collectors.joining;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.analysis.review.GitDiff;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.analysis.review.RevisionUri;
import dev.hotlens.analysis.review.Touch;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Review;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A review as an editor lists it. */
public record ReviewView(WorkspaceView workspace, Diff diff, HotPaths review) {
  /** A change to hot code, on 1-based lines. */
  public record Finding(Path file, Change.Lines lines, String message) {}

  /** Of the working tree, unsaved edits included. */
  public static ReviewView of(WorkspaceView workspace, String base, Monitor monitor) {
    Snapshot snapshot = workspace.snapshot();
    LoadedProfile profile = snapshot.active();
    if (profile == null) {
      throw new BadInputException(
          snapshot.root().toString(), "no profile is loaded", "Select one, then review again");
    }
    Diff diff = GitDiff.of(snapshot.root(), base, workspace.open(), snapshot.environment());
    return new ReviewView(workspace, diff, HotPaths.of(diff, profile, monitor));
  }

  public Review list(String base) {
    List<Notice> notices = new ArrayList<>(review.notices());
    Wording.skippedFiles(workspace, review)
        .forEach(file -> notices.add(Notice.plain(Wording.SKIPPED + ": " + file)));
    return new Review(
        base,
        Wording.headline(review),
        review.changes().stream().map(this::row).toList(),
        Notes.of(notices));
  }

  public List<Finding> findings() {
    return review.changes().stream()
        .filter(change -> change.heat() == Heat.HOT && change.file().after() != null)
        .map(
            change ->
                new Finding(
                    change.file().path(),
                    change.lines(),
                    Wording.sentence(change, review.profile().scale())))
        .toList();
  }

  private Review.Change row(Change change) {
    HeatScale scale = review.profile().scale();
    Touch touch = change.touch();
    Diff.File file = change.file();
    String description =
        Stream.of(
                Wording.amount(touch, scale),
                Wording.verdict(touch, scale),
                file.path().getFileName() + ":" + Wording.lines(change))
            .filter(part -> !part.isEmpty())
            .collect(joining(" · "));
    String level =
        touch.heat() == Heat.UNKNOWN
            ? null
            : touch.count().isPresent() ? Grades.level(scale, touch.rank()) : touch.heat().id();
    var spot =
        new Spot(
            Wording.code(change).strip(),
            description,
            Wording.sentence(change, scale) + "\n" + Wording.place(workspace, change),
            file.after() == null ? null : file.path().toUri().toString(),
            change.lines().start() - 1,
            Numbers.big(touch.count().orElse(0)),
            scale.share(touch.rank()),
            touch.heat().id(),
            level);
    String baseUri =
        file.before() == null || diff.baseCommit() == null
            ? null
            : new RevisionUri(file.path(), file.oldPath(), diff.baseCommit()).uri();
    return new Review.Change(
        spot,
        change.kind().id(),
        change.lines().end() - 1,
        touch.estimated(),
        baseUri,
        change.oldLines().start() - 1);
  }
}
