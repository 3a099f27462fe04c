package dev.hotlens.workspace.locate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import dev.hotlens.io.TextCache;
import dev.hotlens.vcs.History.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The texts that fitted a profile, kept in the cache for when the file has been edited. Each is
 * named by its MD5, and each source file has a list of its own. Safe for any thread and process: a
 * race loses at most an entry of a list.
 */
final class KeptTexts {
  private static final int MAX_ENTRIES = 16;
  private static final String LABEL = "a text that Hotlens kept";
  private static final Pattern ENTRY = Pattern.compile("(\\w+) (\\p{XDigit}{32}) (\\d{1,15})");

  /**
   * A line of a file's list.
   *
   * @param owner a digest of the build or the profile that the text was found for
   * @param time when the text was written
   */
  private record Entry(String owner, String md5, Instant time) {}

  private final Path folder;
  private final TextCache store;

  KeptTexts(CacheFolder cache) {
    this(cache, TextCache.MAX_BYTES);
  }

  KeptTexts(CacheFolder cache, long maxBytes) {
    store = new TextCache(cache, maxBytes);
    folder = store.folder();
  }

  static String digest(String text) {
    return Md5.hex(text.getBytes(UTF_8));
  }

  @Nullable Version withChecksum(String md5) {
    return md5.matches("\\p{XDigit}{32}") ? read(new Entry("", md5, Instant.EPOCH)) : null;
  }

  @Nullable Version foundFor(String owner, List<Path> names) {
    return names.stream()
        .flatMap(this::entriesOf)
        .filter(entry -> entry.owner.equals(owner))
        .findFirst()
        .map(this::read)
        .orElse(null);
  }

  List<Version> versionsOf(List<Path> names) {
    return names.stream()
        .flatMap(this::entriesOf)
        .map(entry -> new Entry("", entry.md5, entry.time))
        .distinct()
        .map(this::read)
        .filter(Objects::nonNull)
        .toList();
  }

  void keep(String owner, Path file, Version version) {
    keep(List.of(owner), file, version);
  }

  void keep(List<String> owners, Path file, Version version) {
    String md5 = Md5.hex(version.bytes());
    Instant time = Instant.ofEpochMilli(Math.max(0, version.time().toEpochMilli()));
    List<Entry> entries = new ArrayList<>(entriesOf(file).toList());
    try {
      if (!touch(folder.resolve(md5))) {
        store.write(folder.resolve(md5), version.bytes());
      }
      boolean changed = false;
      for (String owner : owners) {
        if (entries.stream().noneMatch(each -> each.owner.equals(owner) && each.md5.equals(md5))) {
          entries.removeIf(each -> each.owner.equals(owner));
          entries.add(0, new Entry(owner, md5, time));
          changed = true;
        }
      }
      if (changed || !touch(listOf(file))) {
        String list =
            entries.stream()
                .limit(MAX_ENTRIES)
                .map(each -> each.owner + " " + each.md5 + " " + each.time.toEpochMilli() + "\n")
                .collect(Collectors.joining());
        store.write(listOf(file), list.getBytes(UTF_8));
      }
    } catch (IOException readOnlyCache) {
      // Git or the disk may still have the text next time.
    }
  }

  private Path listOf(Path file) {
    return folder.resolve(digest(file.toString()) + ".list");
  }

  private Stream<Entry> entriesOf(Path file) {
    byte[] list = LocalFiles.readIfPresent(listOf(file));
    return list == null
        ? Stream.empty()
        : new String(list, UTF_8)
            .lines()
            .map(ENTRY::matcher)
            .filter(Matcher::matches)
            .map(
                line ->
                    new Entry(
                        line.group(1),
                        line.group(2),
                        Instant.ofEpochMilli(Long.parseLong(line.group(3)))));
  }

  private @Nullable Version read(Entry entry) {
    Path file = folder.resolve(entry.md5);
    byte[] bytes = LocalFiles.readIfPresent(file);
    if (bytes != null && !Checksums.matches(bytes, List.of(entry.md5))) {
      var unused = file.toFile().delete();
      return null;
    }
    return bytes == null ? null : new Version(LABEL, entry.time, bytes);
  }

  /** Marks a file as used; false if it is not there. */
  private static boolean touch(Path file) {
    return file.toFile().setLastModified(System.currentTimeMillis());
  }
}
