package dev.hotlens.analysis.annotate;

import dev.hotlens.io.BadInputException;
import dev.hotlens.vcs.Git;
import dev.hotlens.workspace.load.Snapshot;
import org.jspecify.annotations.Nullable;

/** The commit that a workspace is at, and whether tracked files have been changed since. */
public record SourceRevision(String commit, boolean edited) {
  /** Null outside a repository, or if git cannot tell. */
  public static @Nullable SourceRevision of(Snapshot snapshot) {
    Git git = Git.containing(snapshot.root(), snapshot.environment());
    try {
      String commit = git == null ? null : git.commit("HEAD");
      return git == null || commit == null
          ? null
          : new SourceRevision(commit, !git.run("diff", "--shortstat", commit, "--").isBlank());
    } catch (BadInputException unreadable) {
      return null;
    }
  }
}
