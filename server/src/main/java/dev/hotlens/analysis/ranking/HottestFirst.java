package dev.hotlens.analysis.ranking;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Merges what some files hold by descending rank, and ties in the order of the files. A file's heat
 * is worked out only once the list has come down to its {@linkplain ProfiledFile#lineCeiling
 * ceiling}, which the head of a large program's list seldom does.
 */
final class HottestFirst {
  /** Files are opened some at a time, so that all cores have work. */
  private static final int BATCH = 32;

  /**
   * Something in a file.
   *
   * @param position of the file among the others
   * @param index of the thing in its file; -1 stands for a file that is not open yet
   */
  record Entry(ProfiledFile file, int position, int index, long rank) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      if (rank != other.rank) {
        return Long.compareUnsigned(other.rank, rank);
      }
      return position != other.position ? position - other.position : index - other.index;
    }
  }

  /** Takes the things of one file. */
  interface Sink {
    void add(int index, long rank);
  }

  /** Tells what a file holds. Nothing ranks above its ceiling. */
  interface Contents {
    void of(ProfiledFile file, Sink sink);
  }

  private final Contents contents;
  private final Monitor monitor;
  private final Entry[] files;
  private final PriorityQueue<Entry> ready = new PriorityQueue<>();
  private int opened;

  private HottestFirst(List<ProfiledFile> all, Contents contents, Monitor monitor) {
    this.contents = contents;
    this.monitor = monitor;
    Entry[] closed = new Entry[all.size()];
    Parallel.forEach(
        closed.length,
        monitor,
        () -> i -> closed[i] = new Entry(all.get(i), i, -1, all.get(i).lineCeiling()));
    Arrays.sort(closed);
    files = closed;
  }

  static Stream<Entry> of(List<ProfiledFile> files, Contents contents, Monitor monitor) {
    return Stream.generate(new HottestFirst(files, contents, monitor)::next)
        .takeWhile(Objects::nonNull);
  }

  private @Nullable Entry next() {
    while (opened < files.length
        && (ready.isEmpty() || files[opened].compareTo(ready.peek()) < 0)) {
      openSome();
    }
    return ready.poll();
  }

  private void openSome() {
    int end = Math.min(files.length, opened + BATCH);
    while (end < files.length && files[end].rank == Unsigned.MAX) {
      end++;
    }
    List<Entry> batch = Arrays.asList(files).subList(opened, end);
    ProfiledFile.withHeatReady(batch.stream().map(Entry::file).toList(), monitor);
    for (Entry each : batch) {
      contents.of(
          each.file, (index, rank) -> ready.add(new Entry(each.file, each.position, index, rank)));
    }
    opened = end;
  }
}
