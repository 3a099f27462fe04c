package dev.hotlens.vcs;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The texts that files had in the newest commits of all branches, stashes and reflogs. */
final class BlobIndex {
  /** A text, and a {@code commit} in which the file had it. */
  record Entry(String blob, String commit, Instant time) {}

  private static final String COMMIT = "@";

  private final Map<String, Map<String, Entry>> byName = new HashMap<>();
  private final boolean complete;

  /**
   * Takes two runs of git, however many files there are.
   *
   * @param names only commits that change these count; all do if there are none
   */
  BlobIndex(Git git, List<String> names, int maxCommits) {
    List<String> paths = Stream.concat(Stream.of("--"), names.stream()).toList();
    String commits =
        git.search("", join(paths, "rev-list", "--all", "--reflog", "--max-count=" + maxCommits));
    complete = commits.lines().count() < maxCommits;
    // With -c a merge lists only the texts that none of its parents has.
    read(
        git.search(
            commits,
            join(
                paths,
                "diff-tree",
                "--stdin",
                "-r",
                "-c",
                "--root",
                "--raw",
                "--no-abbrev",
                "--no-renames",
                "-z",
                "--format=" + COMMIT + "%x00%H %ct")));
  }

  /** Whether there are no older commits. */
  boolean isComplete() {
    return complete;
  }

  /** Newest first. */
  List<Entry> textsOf(String name) {
    return List.copyOf(byName.getOrDefault(name, Map.of()).values());
  }

  private void read(String listing) {
    String commit = "";
    Instant time = Instant.EPOCH;
    Iterator<String> fields = List.of(listing.split("\0", -1)).iterator();
    while (fields.hasNext()) {
      String field = fields.next().strip();
      String value = !field.isEmpty() && fields.hasNext() ? fields.next() : "";
      // A change is ":OLD_MODE MODE OLD_BLOB BLOB STATUS", with one more old one for a merge's
      // parent.
      String[] words = (field.equals(COMMIT) ? value : field).split(" ", -1);
      if (field.equals(COMMIT) && value.matches("\\p{XDigit}+ \\d{1,12}")) {
        commit = words[0];
        time = Instant.ofEpochSecond(Long.parseLong(words[1]));
      } else if (field.startsWith(":") && words.length >= 5) {
        // An older commit, which follows, knows better since when the file had a text.
        add(value, new Entry(words[words.length - 2], commit, time));
        add(value, new Entry(words[words.length / 2], commit + "^", time.minusSeconds(1)));
      }
    }
  }

  private void add(String name, Entry entry) {
    if (!entry.blob.matches("0+")) {
      byName.computeIfAbsent(name, key -> new LinkedHashMap<>()).put(entry.blob, entry);
    }
  }

  private static List<String> join(List<String> paths, String... words) {
    List<String> all = new ArrayList<>(List.of(words));
    all.addAll(paths);
    return all;
  }
}
