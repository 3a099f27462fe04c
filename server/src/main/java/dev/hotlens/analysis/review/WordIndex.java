package dev.hotlens.analysis.review;

import dev.hotlens.text.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which texts hold each word, so that only those need be parsed. */
final class WordIndex<K> {
  private final Map<String, List<K>> holders = new HashMap<>();

  void add(K key, Document text) {
    Set<String> words = new HashSet<>();
    for (int number = 1; number <= text.lineCount(); number++) {
      String line = text.line(number);
      int start = 0;
      for (int at = 0; at <= line.length(); at++) {
        if (at == line.length() || !isWordPart(line.charAt(at))) {
          if (at > start) {
            words.add(line.substring(start, at));
          }
          start = at + 1;
        }
      }
    }
    words.forEach(word -> holders.computeIfAbsent(word, unseen -> new ArrayList<>(1)).add(key));
  }

  List<K> holding(String word) {
    return holders.getOrDefault(word, List.of());
  }

  private static boolean isWordPart(char c) {
    return c == '_' || c == '$' || Character.isLetterOrDigit(c);
  }
}
