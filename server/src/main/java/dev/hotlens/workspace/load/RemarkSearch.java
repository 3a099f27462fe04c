package dev.hotlens.workspace.load;

import dev.hotlens.io.FileStamps;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.remarks.RemarkFormat;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds remark files. It is apart from the search for profiles, which hints wait for. A later
 * search lists only the folders that changed. For one thread.
 */
public final class RemarkSearch {
  /** File times are coarse, so a change this soon after another may leave the time as it is. */
  private static final long COARSE_MILLIS = 2_000;

  /** Where CMake puts objects, and so their remarks. Other walks pass it by. */
  private static final String CMAKE_FILES = "CMakeFiles";

  private static final Pattern INSTALLED =
      Pattern.compile("^/(usr|lib\\w*|s?bin|nix/store|System)/|/\\.debug/");

  private record Listing(String stamp, List<Path> folders, List<Path> files, int entries) {}

  private Map<Path, Listing> earlier = Map.of();
  private Map<Path, Listing> listings = new HashMap<>();

  /**
   * The files that the entries name or, if there are none, those below the root and beside the
   * programs.
   */
  public List<Path> find(
      Snapshot snapshot, List<Path> programs, List<String> entries, Monitor monitor) {
    earlier = listings;
    listings = new HashMap<>();
    Path root = snapshot.root();
    if (!entries.isEmpty()) {
      return new NamedFiles(root, snapshot.environment().home(), new Watch(), monitor)
          .expand("remarks", entries, folder -> below(folder, monitor));
    }
    Stream<Path> buildsElsewhere =
        programs.stream()
            .filter(program -> !program.startsWith(root))
            .filter(program -> !INSTALLED.matcher(program.toString()).find())
            .map(program -> program.resolveSibling(""))
            .filter(folder -> !root.startsWith(folder));
    return Stream.concat(Stream.of(root), buildsElsewhere)
        .distinct()
        .flatMap(folder -> below(folder, monitor).stream())
        .distinct()
        .toList();
  }

  /** Sorted by path. */
  public List<Path> below(Path top, Monitor monitor) {
    List<Path> files = new ArrayList<>();
    Deque<Path> pending = new ArrayDeque<>(List.of(top));
    int room = TreeWalk.MAX_ENTRIES;
    while (!pending.isEmpty() && room >= 0) {
      monitor.checkCancelled();
      Path folder = pending.remove();
      Listing listing = earlier.get(folder);
      if (listing == null || !listing.stamp.equals(FileStamps.of(folder))) {
        listing = list(top, folder, room);
      }
      listings.put(folder, listing);
      files.addAll(listing.files);
      pending.addAll(listing.folders);
      room -= listing.entries;
    }
    files.sort(null);
    return files;
  }

  private static Listing list(Path top, Path folder, int room) {
    long age = System.currentTimeMillis() - LocalFiles.modifiedMillis(folder);
    String stamp = Math.abs(age) < COARSE_MILLIS ? "unsettled" : FileStamps.of(folder);
    List<Path> folders = new ArrayList<>();
    List<Path> files = new ArrayList<>();
    int entries =
        TreeWalk.list(
            top,
            folder,
            room,
            (path, attributes) -> {
              if (attributes.isDirectory()) {
                folders.add(path);
              } else if (RemarkFormat.mayBeNamed(path) && RemarkFormat.isRemarkFile(path)) {
                files.add(path);
              }
            });
    if (Files.isDirectory(folder.resolve(CMAKE_FILES), LinkOption.NOFOLLOW_LINKS)) {
      folders.add(folder.resolve(CMAKE_FILES));
    }
    return new Listing(stamp, folders, files, entries);
  }
}
