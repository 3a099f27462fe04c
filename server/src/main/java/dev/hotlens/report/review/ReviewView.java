package dev.hotlens.report.review;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.CodeHeat;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.analysis.review.GitDiff;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.analysis.review.HotRename;
import dev.hotlens.analysis.review.RevisionUri;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Review;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.vcs.Git;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A review as an editor lists it. */
public record ReviewView(WorkspaceView workspace, HotPaths review, List<HotRename> renames) {
  /** A change to hot code, on 1-based lines. */
  public record Finding(Path file, Change.Lines lines, String message) {}

  /** Unsaved edits are part of the working tree. */
  public static ReviewView of(WorkspaceView workspace, String base, Monitor monitor) {
    Snapshot snapshot = workspace.snapshot();
    LoadedProfile profile = snapshot.active();
    if (profile == null) {
      throw new BadInputException(Notice.error("review.noProfile"));
    }
    Diff diff = GitDiff.of(workspace, base, HotPaths.sourceFiles(profile));
    HotPaths review = HotPaths.of(snapshot.root(), diff, profile, monitor);
    return new ReviewView(workspace, review, HotRename.in(diff, review));
  }

  public Review list(String base) {
    List<Notice> notices = new ArrayList<>(review.notices());
    Wording.skippedFiles(workspace, review)
        .forEach(file -> notices.add(Notice.plain(Wording.SKIPPED + ": " + file)));
    String notSource = Wording.notSource(workspace, review, name -> name);
    if (!notSource.isEmpty()) {
      notices.add(Notice.plain(notSource));
    }
    List<Review.Change> rows = new ArrayList<>(review.changes().stream().map(this::row).toList());
    rows.addAll((int) review.count(Heat.HOT), renames.stream().map(this::row).toList());
    String renamed =
        renames.isEmpty() ? "" : " · " + Numbers.counted(renames.size(), "hot files") + " renamed";
    return new Review(base.strip(), Wording.headline(review) + renamed, rows, Notes.of(notices));
  }

  /** Only in the working tree, since the lines of a commit may be elsewhere by now. */
  public List<Finding> findings() {
    return review.changes().stream()
        .filter(
            change ->
                change.is(Heat.HOT) && change.file().after() != null && headOf(change) == null)
        .map(
            change ->
                new Finding(
                    change.file().path(),
                    change.extent().lines(),
                    Wording.sentence(workspace, change, scale())))
        .toList();
  }

  /** The count and the place come first, since a narrow list cuts off the end of a row. */
  private Review.Change row(Change change) {
    Diff.File file = change.file();
    CodeHeat heat = change.heat();
    var spot =
        new Spot(
            label(heat, file.path(), Wording.lines(change)),
            String.join(
                " · ",
                Wording.kind(change),
                Wording.code(change.focus().text()),
                Wording.verdict(heat, scale())),
            Wording.sentence(workspace, change, scale()) + "\n" + Wording.place(workspace, change),
            file.after() == null ? null : uri(file.path(), headOf(change)),
            change.extent().lines().start() - 1,
            count(heat),
            scale().share(heat.rank()),
            heat.heat().id(),
            level(heat));
    Diff.Commits commits = file.commits();
    List<Change.Use> uses = change.isIndirect() ? change.uses() : List.of();
    return new Review.Change(
        spot,
        change.extent().kind().id(),
        change.extent().lines().end() - 1,
        heat.is(CodeHeat.Mark.ESTIMATED),
        file.before() == null || commits == null
            ? null
            : new RevisionUri(file.path(), file.oldPath(), commits.base()).uri(),
        change.focus().oldLine() - 1,
        change.focus().line() - 1,
        uses.stream().limit(ReviewJson.USES_LISTED).map(use -> row(change, use)).toList());
  }

  private Review.Change row(HotRename rename) {
    Diff.File file = rename.file();
    Diff.Commits commits = file.commits();
    String what = "renamed from " + workspace.nameOf(file.oldPath()) + " · no code changed";
    int line = rename.line() - 1;
    var spot =
        new Spot(
            Numbers.compact(rename.rank()) + " · " + file.path().getFileName(),
            what,
            what,
            uri(file.path(), commits == null ? null : commits.head()),
            line,
            Numbers.big(rename.rank()),
            scale().share(rename.rank()),
            Heat.HOT.id(),
            Grades.level(scale(), rename.rank()));
    String baseUri =
        commits == null ? null : new RevisionUri(file.path(), file.oldPath(), commits.base()).uri();
    return new Review.Change(spot, "modified", line, false, baseUri, line);
  }

  private Spot row(Change change, Change.Use use) {
    CodeHeat heat = use.heat();
    Environment environment = workspace.snapshot().environment();
    List<Path> tops =
        Stream.of(use.file(), change.file().path())
            .map(path -> Git.containing(path, environment))
            .filter(Objects::nonNull)
            .map(Git::top)
            .distinct()
            .toList();
    return new Spot(
        label(heat, use.file(), String.valueOf(use.line())),
        Wording.code(use.text()),
        "Uses "
            + Wording.name(change)
            + ": "
            + Wording.verdict(heat, scale())
            + "\n"
            + Wording.place(workspace, use),
        uri(use.file(), tops.size() == 1 ? headOf(change) : null),
        use.line() - 1,
        count(heat),
        scale().share(heat.rank()),
        heat.heat().id(),
        level(heat));
  }

  private String label(CodeHeat heat, Path file, String lines) {
    return (heat.count() == null ? heat.heat().id() : Wording.count(heat, scale()))
        + " · "
        + file.getFileName()
        + ":"
        + lines;
  }

  private @Nullable String level(CodeHeat heat) {
    if (heat.heat() == Heat.UNKNOWN) {
      return null;
    }
    return heat.count() == null ? heat.heat().id() : Grades.level(scale(), heat.rank());
  }

  private HeatScale scale() {
    return review.profile().scale();
  }

  private static BigInteger count(CodeHeat heat) {
    CodeHeat.Count count = heat.count();
    return Numbers.big(count == null ? 0 : count.self());
  }

  private static @Nullable String headOf(Change change) {
    Diff.Commits commits = change.file().commits();
    return commits == null ? null : commits.head();
  }

  private static String uri(Path file, @Nullable String commit) {
    return commit == null ? file.toUri().toString() : new RevisionUri(file, file, commit).uri();
  }
}
