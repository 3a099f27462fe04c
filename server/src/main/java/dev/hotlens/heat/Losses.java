package dev.hotlens.heat;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up an {@link Attribution}. */
public final class Losses {
  private static final int MAX_ITEMS = 10;

  private final Map<RecordedFile, Long> placed = new LinkedHashMap<>();
  private final Map<Notice, Map<String, Long>> lost = new LinkedHashMap<>();

  public void place(RecordedFile file, long count) {
    placed.merge(file, count, Unsigned::saturatingAdd);
  }

  public void lose(Notice reason, String function, long count) {
    if (count != 0) {
      lost.computeIfAbsent(reason, key -> new HashMap<>())
          .merge(function, count, Unsigned::saturatingAdd);
    }
  }

  public Attribution build() {
    List<Attribution.FileShare> files = new ArrayList<>();
    placed.forEach((file, count) -> files.add(new Attribution.FileShare(file, count)));
    List<Attribution.Loss> losses = new ArrayList<>();
    lost.forEach(
        (reason, items) ->
            losses.add(new Attribution.Loss(reason, sum(items.values()), hottest(items))));
    long total =
        Unsigned.saturatingAdd(
            sum(placed.values()), sum(losses.stream().map(Attribution.Loss::count).toList()));
    return new Attribution(total, files, losses);
  }

  private static long sum(Collection<Long> counts) {
    return counts.stream().reduce(0L, Unsigned::saturatingAdd);
  }

  private static List<Attribution.Item> hottest(Map<String, Long> items) {
    List<String> names = new ArrayList<>(items.keySet());
    names.sort(
        Comparator.comparing(items::get, Long::compareUnsigned)
            .reversed()
            .thenComparing(Object::toString));
    List<String> shown = names.subList(0, Math.min(MAX_ITEMS, names.size()));
    Map<String, String> readable = Demangler.demangle(shown);
    return shown.stream()
        .map(
            name ->
                new Attribution.Item(
                    readable.getOrDefault(name, name), items.getOrDefault(name, 0L)))
        .toList();
  }
}
