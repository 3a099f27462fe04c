package dev.hotlens.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Remembers the size and time of files, absent ones too, to tell when any has changed. */
final class Stamps {
  private final Map<Path, String> seen = new ConcurrentHashMap<>();

  /** Call it before the files are read, so that a write during the read counts as a change. */
  void note(Collection<Path> files) {
    files.forEach(file -> seen.computeIfAbsent(file, Stamps::of));
  }

  void addAll(Stamps others) {
    others.seen.forEach(seen::putIfAbsent);
  }

  boolean anyChanged() {
    return seen.entrySet().stream().anyMatch(each -> !of(each.getKey()).equals(each.getValue()));
  }

  static String of(Path file) {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.size()
          + " "
          + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS)
          + " "
          + attributes.fileKey();
    } catch (IOException absent) {
      return "";
    }
  }
}
