package dev.hotlens.text;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds which of some new files a deleted one was renamed to, by the lines that they share. */
public final class RenameMatcher<K> {
  private static final double MIN_SHARED_LINES = 0.5;

  private final Map<K, Set<String>> created = new LinkedHashMap<>();

  public RenameMatcher(Map<K, Document> texts) {
    texts.forEach((key, text) -> created.put(key, lines(text)));
  }

  /** Takes the new file most like the deleted one, or null if none shares half its lines. */
  public @Nullable K takeBestMatch(Document deleted) {
    Set<String> lines = lines(deleted);
    K best = null;
    double bestShare = MIN_SHARED_LINES;
    for (Map.Entry<K, Set<String>> candidate : created.entrySet()) {
      double shared = (double) candidate.getValue().stream().filter(lines::contains).count();
      double share = shared / Math.max(lines.size(), candidate.getValue().size());
      if (share > bestShare) {
        best = candidate.getKey();
        bestShare = share;
      }
    }
    created.remove(best);
    return best;
  }

  public Set<K> remaining() {
    return created.keySet();
  }

  private static Set<String> lines(Document text) {
    return text.text().lines().map(String::strip).collect(Collectors.toSet());
  }
}
