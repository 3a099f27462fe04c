package dev.hotlens.report.review;

import dev.hotlens.io.Environment;
import dev.hotlens.protocol.Revisions;
import dev.hotlens.vcs.Git;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The revisions that a user is likely to review against. */
public final class Bases {
  private static final List<String> TRUNKS =
      List.of("origin/main", "origin/master", "main", "master");
  private static final int RECENT_COMMITS = 15;

  private Bases() {}

  public static Revisions of(Path root, Environment environment) {
    Git git = Git.containing(root, environment);
    String head = git == null ? null : git.commit("HEAD");
    if (git == null || head == null) {
      return new Revisions(List.of());
    }
    List<Revisions.Revision> bases =
        new ArrayList<>(List.of(new Revisions.Revision("HEAD", "changes that are not committed")));
    for (String trunk : TRUNKS) {
      String commit = git.commit(trunk);
      if (commit != null && !commit.equals(head)) {
        bases.add(new Revisions.Revision(trunk + "...", "changes since this branch left " + trunk));
      }
    }
    git.run("rev-list", "--skip=1", "--max-count=" + RECENT_COMMITS, "--format=%h %s", head)
        .lines()
        .filter(line -> !line.startsWith("commit "))
        .map(line -> line.split(" ", 2))
        .forEach(words -> bases.add(new Revisions.Revision(words[0], words[words.length - 1])));
    return new Revisions(bases);
  }
}
