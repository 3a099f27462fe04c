package dev.hotlens.profile.perf;

import dev.hotlens.io.Limits;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.perf.AddressSpace.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the files that a recording maps, and joins them to its build ids. */
final class FileTable {
  private static final String DELETED = " (deleted)";

  private final String recording;
  private final List<MappedFile> files = new ArrayList<>();
  private final Map<String, Integer> indexes = new HashMap<>();
  private final Map<String, Integer> firstByPath = new HashMap<>();
  private final Map<String, String> buildIds = new LinkedHashMap<>();

  private final Map<String, Long> kernelBases = new HashMap<>();

  FileTable(String recording) {
    this.recording = recording;
    indexOf("[unknown]", null, "");
  }

  Mapping mapping(long start, long length, long offset, String name, @Nullable String buildId) {
    long last = Unsigned.saturatingAdd(start, Unsigned.max(length, 1) - 1);
    if (name.startsWith(MappedFile.KERNEL)) {
      // The name ends in a symbol, and the offset is where that symbol was, after KASLR.
      String anchor = offset == 0 ? "" : name.substring(MappedFile.KERNEL.length());
      kernelBases.putIfAbsent(MappedFile.KERNEL, offset);
      return new Mapping(start, last, indexOf(MappedFile.KERNEL, buildId, anchor), -offset);
    }
    if (start < 0) {
      kernelBases.putIfAbsent(plain(name), start - offset);
    }
    return new Mapping(start, last, indexOf(plain(name), buildId, null), offset - start);
  }

  void addBuildId(String name, String buildId) {
    buildIds.putIfAbsent(plain(name), buildId);
  }

  /** The first file that was mapped under this name, if any. */
  int find(String name) {
    return firstByPath.getOrDefault(plain(name), Location.UNMAPPED);
  }

  boolean isPlaced(String name) {
    return files.get(find(name)).isPlaced();
  }

  /** Adds a file that samples name, unless a mapping has named it. */
  void addUnplaced(String name) {
    if (!firstByPath.containsKey(plain(name))) {
      firstByPath.put(plain(name), append(new MappedFile(plain(name), null, "")));
    }
  }

  Map<String, Long> kernelBases() {
    return kernelBases;
  }

  List<MappedFile> files() {
    List<MappedFile> joined = new ArrayList<>();
    for (MappedFile file : files) {
      String buildId = file.buildId() != null ? file.buildId() : buildIds.get(file.path());
      joined.add(new MappedFile(file.path(), buildId, file.anchor()));
    }
    return joined;
  }

  /** The files in the table of build ids, which perf fills with those that have samples. */
  List<MappedFile> identified() {
    List<MappedFile> identified = new ArrayList<>();
    buildIds.forEach((path, buildId) -> identified.add(new MappedFile(path, buildId, null)));
    return identified;
  }

  private int indexOf(String path, @Nullable String buildId, @Nullable String anchor) {
    String key = path + '\0' + buildId;
    Integer index = indexes.get(key);
    if (index == null) {
      index = append(new MappedFile(path, buildId, anchor));
      indexes.put(key, index);
      firstByPath.putIfAbsent(path, index);
    }
    return index;
  }

  private int append(MappedFile file) {
    if (files.size() == Location.MAX_FILES) {
      throw Limits.exceeded(recording, "the number of mapped files", Location.MAX_FILES);
    }
    files.add(file);
    return files.size() - 1;
  }

  private static String plain(String name) {
    if (name.isEmpty() || name.startsWith("//") || name.startsWith("/memfd:")) {
      return "[generated code]";
    }
    return name.endsWith(DELETED) ? name.substring(0, name.length() - DELETED.length()) : name;
  }
}
