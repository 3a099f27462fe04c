package dev.hotlens.workspace.load;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.workspace.load.Discovery.Candidate;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Finds the profiles and binaries below a folder. A later search lists only the folders that
 * changed.
 */
final class FileSearch {
  /**
   * With equal times, a merge comes before its raw files, and a binary before cargo's link in deps.
   */
  private static final Comparator<Candidate> NEWEST_FIRST =
      Comparator.comparing(Candidate::modified)
          .reversed()
          .thenComparing(each -> each.format() == ProfileFormat.INSTR_RAW)
          .thenComparingInt(each -> each.path().getNameCount())
          .thenComparing(Candidate::path);

  private final Path root;
  private Map<Path, FolderListing> listings = Map.of();

  FileSearch(Path root) {
    this.root = root;
  }

  synchronized Discovery find(Monitor monitor) {
    if (listings.isEmpty()) {
      monitor.progress("Searching for profiles and binaries", 0, 0);
    }
    Map<Path, FolderListing> now = new HashMap<>();
    Deque<Path> pending = new ArrayDeque<>(List.of(root));
    int room = TreeWalk.MAX_ENTRIES;
    while (!pending.isEmpty() && room >= 0) {
      monitor.checkCancelled();
      Path folder = pending.remove();
      FolderListing listing = listings.get(folder);
      if (listing == null || listing.isOutdated()) {
        listing = new FolderListing(root, folder, room);
      }
      now.put(folder, listing);
      pending.addAll(listing.folders);
      room -= listing.entries;
    }
    listings = now;
    return new Discovery(
        all(each -> each.profiles),
        all(each -> each.binaries),
        all(each -> each.unusable),
        room >= 0);
  }

  private List<Candidate> all(Function<FolderListing, List<Candidate>> kind) {
    return listings.values().stream().map(kind).flatMap(List::stream).sorted(NEWEST_FIRST).toList();
  }
}
