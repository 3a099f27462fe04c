package dev.hotlens.heat.drift;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The control-flow hashes of one build, by which a compiler accepts or discards a record. */
public final class FunctionHashes {
  public enum Fit {
    SAME,
    DIFFERENT,
    ABSENT
  }

  private final Map<Long, Set<Long>> byName = new HashMap<>();

  public void add(long guid, long hash) {
    byName.computeIfAbsent(guid, key -> new HashSet<>()).add(hash);
  }

  /** Takes those of the other build's functions whose names this one lacks. */
  public void fillFrom(FunctionHashes other) {
    other.byName.forEach(byName::putIfAbsent);
  }

  public boolean isEmpty() {
    return byName.isEmpty();
  }

  public Fit fitOf(ProfiledFunction function) {
    Set<Long> hashes = byName.get(function.guid);
    return hashes == null ? Fit.ABSENT : hashes.contains(function.hash) ? Fit.SAME : Fit.DIFFERENT;
  }
}
