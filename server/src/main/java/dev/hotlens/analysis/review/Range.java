package dev.hotlens.analysis.review;

import dev.hotlens.io.BadInputException;
import dev.hotlens.vcs.Git;
import org.jspecify.annotations.Nullable;

/**
 * The commits that {@code BASE}, {@code BASE..HEAD} or {@code BASE...HEAD} names.
 *
 * @param head null for the working tree
 */
record Range(String title, String base, @Nullable String head) {
  private static final String FETCH_MORE =
      "This clone is shallow: run git fetch --unshallow, or check out with the whole history";

  /** As git reads a range, but that {@code BASE...} ends in the working tree. */
  static Range parse(Git git, String text) {
    int dots = text.indexOf("..");
    if (dots < 0) {
      return new Range("changes since " + text, commit(git, text), null);
    }
    boolean fromFork = text.startsWith("...", dots);
    String headName = text.substring(dots + (fromFork ? 3 : 2));
    String base = commit(git, dots == 0 ? "HEAD" : text.substring(0, dots));
    String head = commit(git, headName.isEmpty() ? "HEAD" : headName);
    return new Range(
        "changes in " + text,
        fromFork ? forkPoint(git, base, head, text) : base,
        fromFork && headName.isEmpty() ? null : head);
  }

  private static String commit(Git git, String name) {
    String id = git.commit(name);
    if (id != null) {
      return id;
    }
    String fix = isShallow(git) ? FETCH_MORE : "Name a branch, tag or commit that has been fetched";
    throw new BadInputException(git.top().toString(), "it has no commit '" + name + "'", fix);
  }

  private static String forkPoint(Git git, String base, String head, String text) {
    try {
      return git.run("merge-base", base, head).strip();
    } catch (BadInputException none) {
      throw new BadInputException(
          git.top().toString(),
          "the ends of '" + text + "' have no common ancestor",
          isShallow(git) ? FETCH_MORE : "Compare them directly, with two dots",
          none);
    }
  }

  private static boolean isShallow(Git git) {
    return git.run("rev-parse", "--is-shallow-repository").strip().equals("true");
  }
}
