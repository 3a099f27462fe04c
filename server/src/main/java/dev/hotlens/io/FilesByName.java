package dev.hotlens.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The files that {@link TreeWalk} visits, by their names in any case. Asking the disk about each
 * entry would take most of the time, so one that cannot be a folder is asked about only when its
 * name is looked up. Immutable.
 */
public final class FilesByName {
  private final Path root;
  private final Map<String, List<Path>> byName = new HashMap<>();

  public FilesByName(Path root) {
    this.root = root;
    Deque<Path> pending = new ArrayDeque<>(List.of(root));
    for (int room = TreeWalk.MAX_ENTRIES; !pending.isEmpty() && room > 0; ) {
      room -= add(pending.remove(), room, pending);
    }
  }

  /** Shallowest first. */
  public List<Path> named(String name) {
    return byName.getOrDefault(name.toLowerCase(Locale.ROOT), List.of()).stream()
        .filter(this::isVisitedFile)
        .toList();
  }

  private boolean isVisitedFile(Path entry) {
    BasicFileAttributes attributes = TreeWalk.attributesIfVisited(root, entry);
    return attributes != null && attributes.isRegularFile();
  }

  /** Returns the number of entries. */
  private int add(Path folder, int room, Deque<Path> pending) {
    List<Path> entries = entriesOf(folder, room);
    String[] names = new String[entries.size()];
    boolean[] isFolder = new boolean[names.length];
    // At the top, a link may lead to a folder.
    int unseen = folder.equals(root) ? -1 : countSubfolders(folder);
    for (int i = 0; i < names.length; i++) {
      names[i] = entries.get(i).getFileName().toString();
      isFolder[i] = names[i].indexOf('.') < 0 && isRealFolder(entries.get(i));
      unseen -= isFolder[i] ? 1 : 0;
    }
    for (int i = 0; i < names.length; i++) {
      if ((isFolder[i] || unseen != 0) && isVisitedFolder(entries.get(i), isFolder[i])) {
        pending.add(entries.get(i));
      } else {
        byName
            .computeIfAbsent(names[i].toLowerCase(Locale.ROOT), key -> new ArrayList<>(1))
            .add(entries.get(i));
      }
    }
    return names.length;
  }

  private boolean isVisitedFolder(Path entry, boolean isRealFolder) {
    if (isRealFolder) {
      return TreeWalk.isEntered(entry);
    }
    BasicFileAttributes attributes = TreeWalk.attributesIfVisited(root, entry);
    return attributes != null && attributes.isDirectory();
  }

  private static boolean isRealFolder(Path entry) {
    return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
  }

  /** Most file systems give a folder two links, and one for each subfolder. Else it is negative. */
  private static int countSubfolders(Path folder) {
    try {
      return (Integer) Files.getAttribute(folder, "unix:nlink") - 2;
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException unknown) {
      return -1;
    }
  }

  private static List<Path> entriesOf(Path folder, int room) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      for (var each = listing.iterator(); entries.size() < room && each.hasNext(); ) {
        entries.add(each.next());
      }
    } catch (IOException | DirectoryIteratorException unreadable) {
      // What cannot be listed cannot be used either.
    }
    return entries;
  }
}
