package dev.hotlens.workspace.load;

import dev.hotlens.binary.object.BinaryKind;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.workspace.load.Discovery.Candidate;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What one folder holds that may be a profile or a binary, and whether that is still so. */
final class FolderListing {
  private static final int HEAD_BYTES = 4096;

  /** File times are coarse, so a change this soon after another may leave the time as it is. */
  private static final long COARSE_MILLIS = 2_000;

  /** A file this new may not have its first bytes yet: linkers write their header last. */
  private static final long UNFINISHED_MILLIS = 60_000;

  private static final Pattern PROFILE_NAME = Pattern.compile(".*(\\.profraw|perf\\.data)");

  /** Files with these endings are not even opened, since a tree holds thousands of them. */
  private static final Set<String> SOURCES_AND_OBJECTS =
      Set.of(
          "c", "h", "cc", "cpp", "cxx", "hh", "hpp", "hxx", "inc", "rs", "S", "s", "ll", "td", "m",
          "mm", "py", "sh", "js", "ts", "java", "go", "md", "rst", "html", "css", "xml", "yaml",
          "yml", "toml", "json", "cmake", "dts", "dtsi", "png", "svg", "jpg", "o", "a", "d", "dwo",
          "cmd", "rlib", "rmeta", "class", "gcno");

  final List<Path> folders = new ArrayList<>();
  final List<Candidate> profiles = new ArrayList<>();
  final List<Candidate> binaries = new ArrayList<>();
  final List<Candidate> unusable = new ArrayList<>();
  final int entries;

  private final Path folder;
  private final String stamp;

  /** Writing to a file does not change its folder's time, so these are looked at one by one. */
  private final List<Candidate> watched = new ArrayList<>();

  private boolean mustListAgain;

  FolderListing(Path root, Path folder, int room) {
    this.folder = folder;
    stamp = FileStamps.of(folder);
    mustListAgain = isWithin(COARSE_MILLIS, LocalFiles.modifiedMillis(folder));
    entries = TreeWalk.list(root, folder, room, this::add);
  }

  boolean isOutdated() {
    return mustListAgain
        || !FileStamps.of(folder).equals(stamp)
        || watched.stream().anyMatch(FolderListing::hasChanged);
  }

  private void add(Path path, BasicFileAttributes attributes) {
    String name = path.getFileName().toString();
    int dot = name.lastIndexOf('.');
    if (attributes.isDirectory()) {
      folders.add(path);
    } else if (!name.startsWith(".hotlens")
        && !(dot > 0 && SOURCES_AND_OBJECTS.contains(name.substring(dot + 1)))) {
      sort(path, name, attributes.size(), attributes.lastModifiedTime());
    }
  }

  private void sort(Path path, String name, long size, FileTime modified) {
    byte[] head = size == 0 ? new byte[0] : headOf(path);
    ProfileFormat format = ProfileFormat.discover(head, head.length == size);
    var file = new Candidate(path, format, size, modified);
    if (head.length == 0) {
      if (PROFILE_NAME.matcher(name).matches()) {
        unusable.add(file);
        // A new owner or mode changes no time that is looked at.
        mustListAgain |= size > 0;
      }
    } else if (BinaryKind.sniff(new Cursor(name, "", 0, head, 0, head.length))
        == BinaryKind.PROGRAM) {
      binaries.add(file);
    } else if (format.family() != ProfileFormat.Family.FOREIGN
        && format != ProfileFormat.PERF_SCRIPT) {
      profiles.add(file);
    } else if (!isWithin(UNFINISHED_MILLIS, modified.toMillis())) {
      return;
    }
    watched.add(file);
  }

  private static boolean hasChanged(Candidate file) {
    try {
      var now = Files.readAttributes(file.path(), BasicFileAttributes.class);
      return now.size() != file.size() || !now.lastModifiedTime().equals(file.modified());
    } catch (IOException gone) {
      return true;
    }
  }

  private static boolean isWithin(long millis, long time) {
    return Math.abs(System.currentTimeMillis() - time) < millis;
  }

  private static byte[] headOf(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(HEAD_BYTES);
    } catch (IOException unreadable) {
      return new byte[0];
    }
  }
}
