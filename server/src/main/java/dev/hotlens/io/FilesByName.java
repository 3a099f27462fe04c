package dev.hotlens.io;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * The files that {@link TreeWalk} visits, by their names in any case. Asking the disk about each
 * entry would take most of the time, so one that cannot be a folder is asked about only when its
 * name is looked up. Immutable.
 */
public final class FilesByName {
  private static final int NONE = -1;

  /** How many folders are listed, on all cores, before the limit is looked at again. */
  private static final int BATCH = 256;

  /** A folder's subfolders to enter, and the names of its other entries. */
  private record Listing(Path folder, List<String> names, List<Path> subfolders) {}

  private final Path root;
  private final List<String> names = new ArrayList<>();
  private final List<Path> folders = new ArrayList<>();

  // Names that hash alike form a list, linked from the last backwards.
  private final IntIntHashMap lastByHash = new IntIntHashMap();
  private final IntArrayList previous = new IntArrayList();

  public FilesByName(Path root) {
    this.root = root;
    List<Path> level = List.of(root);
    for (int room = TreeWalk.MAX_ENTRIES; !level.isEmpty() && room > 0; ) {
      List<Path> next = new ArrayList<>();
      for (int from = 0; from < level.size() && room > 0; from += BATCH) {
        for (Listing listing :
            listAll(level.subList(from, Math.min(level.size(), from + BATCH)), room)) {
          listing.names.stream()
              .limit(Math.max(0, room))
              .forEach(name -> addName(listing.folder, name));
          next.addAll(listing.subfolders);
          room -= listing.names.size() + listing.subfolders.size();
        }
      }
      level = next;
    }
  }

  /** Shallowest first. */
  public List<Path> named(String name) {
    String wanted = lowerCase(name);
    List<Path> found = new ArrayList<>();
    for (int i = lastByHash.getOrDefault(wanted.hashCode(), NONE); i != NONE; i = previous.get(i)) {
      Path file =
          lowerCase(names.get(i)).equals(wanted)
              ? LocalFiles.resolve(folders.get(i), names.get(i))
              : null;
      if (file != null && isVisitedFile(file)) {
        found.add(file);
      }
    }
    Collections.reverse(found);
    return found;
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private boolean isVisitedFile(Path entry) {
    BasicFileAttributes attributes = TreeWalk.attributesIfVisited(root, entry);
    return attributes != null && attributes.isRegularFile();
  }

  private Listing[] listAll(List<Path> some, int room) {
    Listing[] listings = new Listing[some.size()];
    Parallel.forEach(
        listings.length, Monitor.NONE, () -> i -> listings[i] = list(some.get(i), room));
    return listings;
  }

  private Listing list(Path folder, int room) {
    List<Path> entries = entriesOf(folder, room);
    String[] own = new String[entries.size()];
    boolean[] isFolder = new boolean[own.length];
    // At the top, a link may lead to a folder.
    int unseen = folder.equals(root) ? -1 : countSubfolders(folder);
    for (int i = 0; i < own.length; i++) {
      own[i] = nameOf(entries.get(i));
      isFolder[i] = own[i].indexOf('.') < 0 && isRealFolder(entries.get(i));
      unseen -= isFolder[i] ? 1 : 0;
    }
    var listing = new Listing(folder, new ArrayList<>(own.length), new ArrayList<>());
    for (int i = 0; i < own.length; i++) {
      if ((isFolder[i] || unseen != 0) && isVisitedFolder(entries.get(i), isFolder[i])) {
        listing.subfolders.add(entries.get(i));
      } else {
        listing.names.add(own[i]);
      }
    }
    return listing;
  }

  private void addName(Path folder, String name) {
    int hash = lowerCase(name).hashCode();
    previous.add(lastByHash.getOrDefault(hash, NONE));
    lastByHash.put(hash, names.size());
    names.add(name);
    folders.add(folder);
  }

  /** {@link Path#getFileName} would first split the whole path. */
  private static String nameOf(Path entry) {
    String whole = entry.toString();
    return whole.substring(whole.lastIndexOf(entry.getFileSystem().getSeparator().charAt(0)) + 1);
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
