package dev.hotlens.analysis.review;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.GitEntries.Entry;
import dev.hotlens.analysis.review.GitEntries.Version;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.Git;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads both versions of the source files that changed below the root, in submodules too. */
public final class GitDiff {
  private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";

  /** The tree without files, which every repository has, by the length of its ids. */
  private static final Map<Integer, String> EMPTY_TREES =
      Map.of(
          40,
          "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
          64,
          "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321");

  private final WorkspaceView workspace;
  private final Predicate<Path> isSource;
  private final List<Diff.File> files = new ArrayList<>();
  private final List<Diff.Skipped> skipped = new ArrayList<>();
  private final List<Gap> gaps = new ArrayList<>();

  private GitDiff(WorkspaceView workspace, Predicate<Path> isSource) {
    this.workspace = workspace;
    this.isSource = isSource;
  }

  /** The workspace's open texts stand in for those files on disk. */
  public static Diff of(WorkspaceView workspace, String revisions, Predicate<Path> isSource) {
    Path root = workspace.snapshot().root();
    Git git = Git.containing(root, workspace.snapshot().environment());
    if (git == null) {
      throw new BadInputException(Notice.error("review.noRepository").with("root", root));
    }
    Range range = Range.parse(git, revisions.strip());
    var diff = new GitDiff(workspace, isSource);
    diff.read(git, root, new Diff.Commits(range.base(), range.head()));
    String head = range.head();
    return new Diff(
        range.title(),
        Renames.pair(diff.files),
        diff.skipped,
        diff.gaps,
        head == null ? Diff.fromDisk(workspace.open()) : paths -> fromCommit(git, head, paths));
  }

  /** What the commit lacks, such as a generated header, is taken from disk. */
  private static Map<Path, Document> fromCommit(Git git, String commit, List<Path> paths) {
    Map<String, byte[]> blobs =
        git.blobs(paths.stream().map(path -> commit + ":" + git.nameOf(path)).toList());
    Map<Path, Document> texts = new HashMap<>();
    for (Path path : paths) {
      byte[] blob = blobs.get(commit + ":" + git.nameOf(path));
      texts.putAll(
          blob == null
              ? Diff.fromDisk(Map.of()).read(List.of(path))
              : Map.of(path, Document.of(blob)));
    }
    return texts;
  }

  private void read(Git git, Path folder, Diff.Commits commits) {
    var listing = new GitEntries(git, folder);
    List<Entry> sources = new ArrayList<>();
    for (Entry entry :
        commits.head() == null
            ? listing.since(commits.base(), workspace.open().keySet())
            : listing.between(commits.base(), commits.head())) {
      if (entry.before().isSubmodule() || entry.after().isSubmodule()) {
        readSubmodule(entry, commits.head() == null);
      } else if (isSource.test(entry.path())) {
        sources.add(entry);
      } else if (isSource.test(entry.oldPath())) {
        sources.add(new Entry(entry.oldPath(), entry.oldPath(), entry.before(), Version.ABSENT));
      } else if (!entry.before().equals(entry.after())) {
        skipped.add(new Diff.Skipped(entry.path(), Diff.Reason.NOT_SOURCE));
      }
    }
    Stream<Version> stored =
        sources.stream()
            .flatMap(
                entry ->
                    isOnDisk(entry, commits)
                        ? Stream.of(entry.before())
                        : Stream.of(entry.before(), entry.after()));
    Map<String, byte[]> blobs = git.blobs(stored.filter(Version::isFile).map(Version::id).toList());
    for (Entry entry : sources) {
      try {
        add(entry, commits, blobs);
      } catch (BadInputException unreadable) {
        skipped.add(new Diff.Skipped(entry.path(), Diff.Reason.UNREADABLE));
        gaps.add(new Gap(entry.path(), unreadable.notice()));
      }
    }
  }

  private void readSubmodule(Entry entry, boolean toWorkingTree) {
    Path folder = entry.path();
    Git git =
        Files.exists(folder.resolve(".git"))
            ? Git.containing(folder, workspace.snapshot().environment())
            : null;
    if (git == null) {
      if (!entry.before().equals(entry.after())) {
        gaps.add(
            new Gap(
                folder,
                Notice.error("review.submoduleAbsent").with("folder", workspace.nameOf(folder))));
      }
      return;
    }
    try {
      String base = commitIn(git, entry.before());
      read(
          git,
          folder,
          new Diff.Commits(
              base,
              toWorkingTree && entry.after().isSubmodule() ? null : commitIn(git, entry.after())));
    } catch (BadInputException unreadable) {
      gaps.add(new Gap(folder, unreadable.notice()));
    }
  }

  private String commitIn(Git submodule, Version version) {
    if (!version.isSubmodule()) {
      return EMPTY_TREES.getOrDefault(version.id().length(), "");
    }
    if (submodule.commit(version.id()) == null) {
      throw new BadInputException(
          Notice.error("review.submoduleLacksCommit")
              .with("folder", workspace.nameOf(submodule.top()))
              .with("commit", version.id()));
    }
    return version.id();
  }

  /** A sparse checkout leaves files out of the working tree. */
  private static boolean isOnDisk(Entry entry, Diff.Commits commits) {
    return commits.head() == null && (!entry.after().hasId() || Files.exists(entry.path()));
  }

  private void add(Entry entry, Diff.Commits commits, Map<String, byte[]> blobs) {
    Document before = stored(entry.before(), entry.oldPath(), blobs);
    Document after;
    if (entry.after().isFile() && isOnDisk(entry, commits)) {
      Document open = workspace.open().get(entry.path());
      after = open != null ? open : Document.of(LocalFiles.read(entry.path()));
    } else {
      after = stored(entry.after(), entry.path(), blobs);
    }
    String oldText = before == null ? null : before.text();
    String text = after == null ? null : after.text();
    if (Objects.equals(oldText, text) && entry.oldPath().equals(entry.path())) {
      return;
    }
    if (isText(oldText) && isText(text)) {
      files.add(new Diff.File(entry.oldPath(), entry.path(), before, after, commits));
    } else {
      skipped.add(new Diff.Skipped(entry.path(), Diff.Reason.BINARY));
      gaps.add(
          new Gap(
              entry.path(),
              Notice.error("review.notText").with("file", workspace.nameOf(entry.path()))));
    }
  }

  private @Nullable Document stored(Version version, Path path, Map<String, byte[]> blobs) {
    if (!version.isFile()) {
      return null;
    }
    byte[] bytes = blobs.get(version.id());
    if (bytes == null) {
      throw new BadInputException(
          Notice.error("review.blobMissing")
              .with("file", workspace.nameOf(path))
              .with("blob", version.id()));
    }
    return Document.of(bytes);
  }

  private static boolean isText(@Nullable String text) {
    return text == null || (text.indexOf('\0') < 0 && !text.startsWith(LFS_POINTER));
  }
}
