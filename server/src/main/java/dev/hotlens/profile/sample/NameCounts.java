package dev.hotlens.profile.sample;

import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The call targets or the vtables seen at one location. */
public final class NameCounts {
  public record Entry(FunctionName name, long count) {}

  private final Map<FunctionName, Long> counts = new TreeMap<>();

  public int size() {
    return counts.size();
  }

  /** 0 for a name that is not here. */
  public long count(FunctionName name) {
    return counts.getOrDefault(name, 0L);
  }

  public long sum() {
    return counts.values().stream().reduce(0L, Unsigned::saturatingAdd);
  }

  public List<Entry> byName() {
    List<Entry> entries = new ArrayList<>(counts.size());
    counts.forEach((name, count) -> entries.add(new Entry(name, count)));
    return entries;
  }

  /** Equal counts go by name. */
  public List<Entry> hottestFirst() {
    List<Entry> entries = byName();
    entries.sort((a, b) -> Long.compareUnsigned(b.count(), a.count()));
    return entries;
  }

  void add(FunctionName name, long count) {
    counts.merge(name, count, Unsigned::saturatingAdd);
  }

  void add(FunctionName name, long count, Addition addition) {
    counts.put(name, addition.apply(count(name), count));
  }

  void add(NameCounts other, Addition addition) {
    other.counts.forEach((name, count) -> add(name, count, addition));
  }

  long remove(FunctionName name) {
    return Objects.requireNonNullElse(counts.remove(name), 0L);
  }
}
