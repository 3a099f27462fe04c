package dev.hotlens.analysis.review;

import dev.hotlens.text.Document;
import dev.hotlens.text.RenameMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the renames that git cannot, since the new file was never added or was indented anew. */
final class Renames {
  private static final int MAX_PAIRS = 10_000;

  private Renames() {}

  static List<Diff.File> pair(List<Diff.File> files) {
    long deletions = files.stream().filter(file -> file.after() == null).count();
    long pairs = deletions * files.stream().filter(file -> file.before() == null).count();
    if (pairs == 0 || pairs > MAX_PAIRS) {
      return files;
    }
    Map<Diff.File, Document> created = new LinkedHashMap<>();
    for (Diff.File file : files) {
      if (file.before() == null && file.after() != null) {
        created.put(file, file.after());
      }
    }
    var matcher = new RenameMatcher<>(created);
    List<Diff.File> paired = new ArrayList<>();
    for (Diff.File file : files) {
      if (file.before() != null) {
        Diff.File successor = file.after() == null ? matcher.takeBestMatch(file.before()) : null;
        paired.add(
            successor == null
                ? file
                : new Diff.File(
                    file.oldPath(),
                    successor.path(),
                    file.before(),
                    successor.after(),
                    file.commits()));
      }
    }
    paired.addAll(matcher.remaining());
    return paired;
  }
}
