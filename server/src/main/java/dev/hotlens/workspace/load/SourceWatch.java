package dev.hotlens.workspace.load;

import dev.hotlens.io.FileStamps;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The source files that a profile was asked about. What was said of one is outdated when it
 * changes.
 */
final class SourceWatch {
  private final Map<Path, String> stamps = new ConcurrentHashMap<>();

  void note(Path file) {
    stamps.computeIfAbsent(file, FileStamps::of);
  }

  /** Whether any has changed since the last call. */
  boolean takeChanges() {
    boolean changed = false;
    for (Map.Entry<Path, String> each : stamps.entrySet()) {
      String now = FileStamps.of(each.getKey());
      if (!now.equals(each.getValue())) {
        each.setValue(now);
        changed = true;
      }
    }
    return changed;
  }
}
