package dev.hotlens.workspace.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.AtomicOutput;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Folders;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The folder {@code .hotlens/runs} of a workspace, which holds its latest runs by number. */
public record RunStore(Path folder) {
  public static final int MAX_RUNS = 20;
  public static final long MAX_BYTES = 2L << 30;

  /** What a comparison needs, so these stay whatever their size. */
  private static final int ALWAYS_KEPT = 2;

  private static final String PLACE = ".hotlens/runs";

  /** Names the run that the user chose as the baseline. */
  private static final String BASELINE = ".baseline";

  private static final Pattern RUN = Pattern.compile("run-(\\d{1,9})\\.data");

  public static RunStore of(Path root) {
    return new RunStore(root.resolve(PLACE));
  }

  /**
   * The runs that the store of this profile held before it, newest first; empty if it is in none.
   */
  public static List<Path> runsBefore(Path profile) {
    return runsBeside(profile).stream().filter(run -> numberOf(run) < numberOf(profile)).toList();
  }

  /** All runs of this profile's store, newest first; empty if it is in none. */
  static List<Path> runsBeside(Path profile) {
    Path folder = profile.resolveSibling("");
    return folder.endsWith(PLACE) ? new RunStore(folder).runs() : List.of();
  }

  /**
   * The run that this one is best compared with: the latest earlier one of the same command that
   * did not fail. Empty if there is none.
   */
  public static List<Path> baselineFor(KeptRun run) {
    return runsBefore(run.profile()).stream()
        .filter(
            path -> {
              KeptRun earlier = readable(path);
              return earlier != null
                  && earlier.status() == 0
                  && earlier.command().equals(run.command());
            })
        .limit(1)
        .toList();
  }

  /** Exempts a run of a store from its bounds, until another is. False if it is in no store. */
  public static boolean spare(Path run) {
    if (!runsBeside(run).contains(run)) {
      return false;
    }
    if (!isSpared(run)) {
      byte[] name = String.valueOf(run.getFileName()).getBytes(UTF_8);
      try {
        AtomicOutput.write(run.resolveSibling(BASELINE), Monitor.NONE, out -> out.write(name));
      } catch (BadInputException readOnly) {
        // Nothing drops a run from such a store either.
      }
    }
    return true;
  }

  private static boolean isSpared(Path run) {
    return Arrays.equals(
        LocalFiles.readIfPresent(run.resolveSibling(BASELINE)),
        String.valueOf(run.getFileName()).getBytes(UTF_8));
  }

  /** Newest first. */
  public List<Path> runs() {
    return Folders.list(folder).stream()
        .filter(file -> numberOf(file) > 0)
        .sorted(Comparator.comparingInt(RunStore::numberOf).reversed())
        .toList();
  }

  public RunDraft draft() {
    var draft =
        new RunDraft(folder, runs().stream().findFirst().map(RunStore::readable).orElse(null));
    hideFromGit(folder.resolveSibling(""));
    return draft;
  }

  /** Gives the run the next number, and drops the oldest runs that exceed the bounds. */
  public KeptRun add(Function<Path, KeptRun> publishAs) {
    Path lock = folder.resolve(".lock");
    // A file lock keeps out other processes only.
    synchronized (RunStore.class) {
      try (FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        var unused = channel.lock();
        int last = runs().stream().mapToInt(RunStore::numberOf).max().orElse(0);
        KeptRun run = publishAs.apply(folder.resolve("run-" + (last + 1) + ".data"));
        prune(MAX_RUNS, MAX_BYTES);
        return run;
      } catch (IOException e) {
        throw BadInputException.cannot("write", lock.toString(), e);
      }
    }
  }

  void prune(int maxRuns, long maxBytes) {
    Set<Object> counted = new HashSet<>();
    long bytes = 0;
    int count = 0;
    for (Path run : runs()) {
      bytes += sizeOf(run, counted) + sizeOf(KeptRun.folderOf(run), counted);
      if (++count > ALWAYS_KEPT && (count > maxRuns || bytes > maxBytes) && !isSpared(run)) {
        RunDraft.delete(run);
        RunDraft.delete(KeptRun.folderOf(run));
      }
    }
  }

  static void hideFromGit(Path folder) {
    Path file = folder.resolve(".gitignore");
    if (!Files.exists(file)) {
      AtomicOutput.write(file, Monitor.NONE, out -> out.write("*\n".getBytes(UTF_8)));
    }
  }

  /** A file that several runs share counts once. */
  private static long sizeOf(Path path, Set<Object> counted) {
    try {
      var attributes =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (attributes.isDirectory()) {
        return Folders.list(path).stream().mapToLong(entry -> sizeOf(entry, counted)).sum();
      }
      return counted.add(Objects.requireNonNullElse(attributes.fileKey(), path))
          ? attributes.size()
          : 0;
    } catch (IOException gone) {
      return 0;
    }
  }

  private static @Nullable KeptRun readable(Path run) {
    try {
      return KeptRun.of(List.of(run));
    } catch (BadInputException damaged) {
      return null;
    }
  }

  /** 0 for a file that is not named like a run. */
  private static int numberOf(Path file) {
    Matcher name = RUN.matcher(String.valueOf(file.getFileName()));
    return name.matches() ? Integer.parseInt(name.group(1)) : 0;
  }
}
