package dev.hotlens.workspace.load;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/**
 * All that a load learnt from the disk, what it did not find included. When any of it is no longer
 * true, the load is out of date.
 */
final class Watch {
  final FileStamps stamps = new FileStamps();

  private final Map<Path, FileSearch> searches = new ConcurrentHashMap<>();
  private final Map<Path, Discovery> found = new ConcurrentHashMap<>();
  private final List<BooleanSupplier> awaited = new CopyOnWriteArrayList<>();

  /** A watch for the next load, whose searches go on from these. */
  Watch next() {
    var next = new Watch();
    next.searches.putAll(searches);
    return next;
  }

  Discovery search(Path folder, Monitor monitor) {
    return found.computeIfAbsent(
        folder, key -> searches.computeIfAbsent(key, FileSearch::new).find(monitor));
  }

  boolean searchedAll() {
    return found.values().stream().allMatch(Discovery::isComplete);
  }

  /** The load is out of date once this holds. It is asked as seldom as the searches are. */
  void await(BooleanSupplier change) {
    awaited.add(change);
  }

  /** Takes time in proportion to the number of folders that were searched. */
  boolean anySearchChanged() {
    return awaited.stream().anyMatch(BooleanSupplier::getAsBoolean)
        || found.entrySet().stream()
            .anyMatch(
                each ->
                    !requireNonNull(searches.get(each.getKey()))
                        .find(Monitor.NONE)
                        .equals(each.getValue()));
  }
}
