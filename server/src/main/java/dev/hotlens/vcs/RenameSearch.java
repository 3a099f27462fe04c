package dev.hotlens.vcs;

import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.Document;
import dev.hotlens.text.RenameMatcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds where files went: in the working tree, and in the recent commits. */
final class RenameSearch {
  private static final int MAX_COMMITS = 200;
  private static final int MAX_FILES_COMPARED = 500;

  /** Stands where a status would, before a commit's id. */
  private static final String COMMIT = "@";

  /** What one commit, or the working tree, did. Names are git's. */
  private record Step(
      String commit, Map<String, String> renamed, List<String> deleted, List<String> added) {
    Step(String commit) {
      this(commit, new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
    }

    boolean isWorkingTree() {
      return commit.isEmpty();
    }
  }

  private final Git git;
  private final Path root;
  private int filesCompared;

  RenameSearch(Git git, Path root) {
    this.git = git;
    this.root = root;
  }

  /**
   * Adds the present name of each earlier one; what was found stays if git fails.
   *
   * @return whether there is any
   */
  boolean addTo(Map<Path, Path> found) {
    // Newest first, so a later rename of the new name is already known.
    add(git.search("", List.of("diff-index", "-M", "--name-status", "-z", "HEAD", "--")), found);
    String commits =
        git.search("", List.of("rev-list", "--max-count=" + MAX_COMMITS, "HEAD", "--"));
    add(
        git.search(
            commits,
            List.of(
                "diff-tree",
                "--stdin",
                "-r",
                "-M",
                "--name-status",
                "-z",
                "--format=" + COMMIT + "%x00%H")),
        found);
    return !found.isEmpty();
  }

  private void add(String listing, Map<Path, Path> found) {
    for (Step step : stepsOf(listing)) {
      pairByContent(step);
      step.renamed.forEach(
          (old, renamed) ->
              found.putIfAbsent(local(old), found.getOrDefault(local(renamed), local(renamed))));
    }
  }

  private static List<Step> stepsOf(String listing) {
    List<Step> steps = new ArrayList<>(List.of(new Step("")));
    Iterator<String> fields = List.of(listing.split("\0", -1)).iterator();
    while (fields.hasNext()) {
      String status = fields.next().strip();
      String name = !status.isEmpty() && fields.hasNext() ? fields.next() : "";
      Step step = steps.get(steps.size() - 1);
      if (status.equals(COMMIT)) {
        steps.add(new Step(name));
      } else if (status.startsWith("R") && fields.hasNext()) {
        step.renamed.put(name, fields.next());
      } else if (status.equals("D")) {
        step.deleted.add(name);
      } else if (status.equals("A")) {
        step.added.add(name);
      }
    }
    return steps;
  }

  /** Git sees no rename after a plain mv, or when the indentation changed too. */
  private void pairByContent(Step step) {
    if (step.deleted.isEmpty()) {
      return;
    }
    if (step.isWorkingTree()) {
      step.added.addAll(
          List.of(git.run("ls-files", "--others", "--exclude-standard", "-z").split("\0", -1)));
    }
    Set<String> endings =
        step.deleted.stream()
            .map(name -> name.replaceFirst(".*\\.", "."))
            .collect(Collectors.toSet());
    List<String> added =
        step.added.stream()
            .filter(name -> endings.stream().anyMatch(name::endsWith))
            .limit(MAX_FILES_COMPARED / 2)
            .toList();
    if (added.isEmpty()
        || filesCompared + added.size() + step.deleted.size() > MAX_FILES_COMPARED) {
      return;
    }
    filesCompared += added.size() + step.deleted.size();
    var matcher = new RenameMatcher<>(textsOf(added, step.commit));
    textsOf(step.deleted, step.isWorkingTree() ? "HEAD" : step.commit + "^")
        .forEach(
            (old, text) -> {
              String successor = matcher.takeBestMatch(text);
              if (successor != null) {
                step.renamed.put(old, successor);
              }
            });
  }

  /** An empty revision is the working tree. */
  private Map<String, Document> textsOf(List<String> names, String revision) {
    Map<String, byte[]> blobs =
        revision.isEmpty()
            ? Map.of()
            : git.blobs(names.stream().map(name -> revision + ":" + name).toList());
    Map<String, Document> texts = new LinkedHashMap<>();
    for (String name : names) {
      byte[] bytes =
          revision.isEmpty()
              ? LocalFiles.readIfPresent(local(name))
              : blobs.get(revision + ":" + name);
      if (bytes != null) {
        texts.put(name, Document.of(bytes));
      }
    }
    return texts;
  }

  private Path local(String name) {
    Path path = git.top().resolve(name);
    return path.startsWith(root) ? path : LocalFiles.canonical(root, path);
  }
}
