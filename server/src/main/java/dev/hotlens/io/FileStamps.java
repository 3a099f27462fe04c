package dev.hotlens.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Remembers the size and time of files, absent ones too, to tell when any has changed. */
public final class FileStamps {
  private final Map<Path, String> seen = new ConcurrentHashMap<>();

  /** Call it before the files are read, so that a write during the read counts as a change. */
  public void note(Collection<Path> files) {
    files.forEach(file -> seen.computeIfAbsent(file, FileStamps::of));
  }

  public void addAll(FileStamps others) {
    others.seen.forEach(seen::putIfAbsent);
  }

  public boolean anyChanged() {
    return seen.entrySet().stream().anyMatch(each -> !of(each.getKey()).equals(each.getValue()));
  }

  public static String of(Path file) {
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
