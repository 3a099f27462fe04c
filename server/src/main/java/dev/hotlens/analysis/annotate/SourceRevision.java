package dev.hotlens.analysis.annotate;

import dev.hotlens.io.BadInputException;
import dev.hotlens.vcs.Git;
import dev.hotlens.workspace.load.Snapshot;
import org.jspecify.annotations.Nullable;

/** The commit that a workspace is at, and whether tracked texts have been changed since. */
public record SourceRevision(String commit, boolean edited) {
  /** Null outside a repository, or if git cannot tell. */
  public static @Nullable SourceRevision of(Snapshot snapshot) {
    Git git = Git.containing(snapshot.root(), snapshot.environment());
    try {
      String commit = git == null ? null : git.commit("HEAD");
      return git == null || commit == null
          ? null
          : new SourceRevision(commit, hasEditedText(git, commit));
    } catch (BadInputException unreadable) {
      return null;
    }
  }

  /** A binary file shows as "-", even if it was only touched. */
  private static boolean hasEditedText(Git git, String commit) {
    return git.run("diff-index", "--numstat", commit, "--")
        .lines()
        .anyMatch(line -> !line.startsWith("-") && !line.startsWith("0\t0\t"));
  }
}
