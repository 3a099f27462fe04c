package dev.hotlens.vcs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one load has learnt of a repository. It asks git about all files at once, so the number of
 * processes does not grow with the files. Throws if git fails. Safe for any thread.
 */
final class Repository {
  /** A commit, and the time from which the working tree had it. */
  record Commit(String id, Instant time) {}

  private static final int RECENT_COMMITS = 1_000;

  /**
   * Beyond the recent commits each file costs two processes, so only so many are followed there.
   */
  private static final int MAX_DEEP_SEARCHES = 3;

  private static final int COMMITS_OF_A_FILE = 300;
  private static final Pattern REFLOG_ENTRY =
      Pattern.compile("\\p{XDigit}+ (\\p{XDigit}+) [^\t]*> (\\d{1,12}) ");

  private final Git git;
  private final Lazy<Optional<String>> head;
  private final Lazy<BlobIndex> recent;
  private final Map<String, Lazy<Optional<String>>> revisions = new ConcurrentHashMap<>();
  private final Map<Instant, Lazy<Optional<Commit>>> checkouts = new ConcurrentHashMap<>();
  private final AtomicInteger deepSearches = new AtomicInteger();

  /** What deep searches found. Where one file of a build is, the others often are too. */
  private final List<BlobIndex.Entry> leads = new CopyOnWriteArrayList<>();

  Repository(Git git) {
    this.git = git;
    head = new Lazy<>(() -> Optional.ofNullable(git.commit("HEAD")));
    recent = new Lazy<>(() -> new BlobIndex(git, List.of(), RECENT_COMMITS));
  }

  /** Throws, without starting git again, if it has refused the repository. */
  Git git() {
    var unused = head.get();
    return git;
  }

  /** Null before the first commit. */
  @Nullable String head() {
    return head.get().orElse(null);
  }

  @Nullable String commit(String revision) {
    return revisions
        .computeIfAbsent(
            revision, key -> new Lazy<>(() -> Optional.ofNullable(git().commit(revision))))
        .get()
        .orElse(null);
  }

  /** What HEAD was then; null if its history starts later. */
  @Nullable Commit checkedOutAt(Instant time) {
    return checkouts
        .computeIfAbsent(
            time,
            key ->
                new Lazy<>(
                    () ->
                        head() == null ? Optional.empty() : inReflog(time).or(() -> before(time))))
        .get()
        .orElse(null);
  }

  /** No plumbing command prints the times of a reflog. */
  private Optional<Commit> inReflog(Instant time) {
    List<Path> files = git.headFiles();
    byte[] log = LocalFiles.readIfPresent(files.get(files.size() - 1));
    Commit last = null;
    for (String line : log == null ? List.<String>of() : new String(log, UTF_8).lines().toList()) {
      Matcher entry = REFLOG_ENTRY.matcher(line);
      if (entry.lookingAt()) {
        var moved =
            new Commit(entry.group(1), Instant.ofEpochSecond(Long.parseLong(entry.group(2))));
        if (moved.time.isAfter(time)) {
          break;
        }
        last = moved;
      }
    }
    return Optional.ofNullable(last);
  }

  private Optional<Commit> before(Instant time) {
    return newest(
        "--first-parent", "--min-age=" + Math.max(0, time.getEpochSecond()), "HEAD", "--");
  }

  /** Of those files that are tracked and unchanged, the commit that last changed each. */
  Map<Path, Commit> lastChanges(Collection<Path> files) {
    Map<String, Path> byName = new HashMap<>();
    files.forEach(file -> byName.put(git.nameOf(file), file));
    List<String> tracked =
        new ArrayList<>(
            head() == null
                ? List.of()
                : list(byName.keySet(), "ls-tree", "--name-only", "-z", "HEAD"));
    tracked.removeAll(list(tracked, "diff-index", "--name-only", "-z", "HEAD"));
    Map<Path, Commit> commits = new HashMap<>();
    // The files of one profile, or of one build, are as new as the newest of them.
    Optional<Commit> last =
        tracked.isEmpty()
            ? Optional.empty()
            : newest(
                Stream.concat(Stream.of("HEAD", "--"), tracked.stream()).toArray(String[]::new));
    last.ifPresent(commit -> tracked.forEach(name -> commits.put(byName.get(name), commit)));
    return commits;
  }

  private List<String> list(Collection<String> names, String... command) {
    String[] words =
        Stream.of(List.of(command), List.of("--"), names)
            .flatMap(Collection::stream)
            .toArray(String[]::new);
    return names.isEmpty()
        ? List.of()
        : Stream.of(git.run(words).split("\0", -1)).filter(names::contains).toList();
  }

  private Optional<Commit> newest(String... limits) {
    List<String> command =
        Stream.concat(Stream.of("rev-list", "--timestamp", "--max-count=1"), Stream.of(limits))
            .toList();
    String[] words = git.search("", command).strip().split(" ", -1);
    return words.length < 2
        ? Optional.empty()
        : Optional.of(new Commit(words[1], Instant.ofEpochSecond(Long.parseLong(words[0]))));
  }

  List<BlobIndex.Entry> recentTexts(List<String> names) {
    var unused = git();
    return names.stream().flatMap(name -> recent.get().textsOf(name).stream()).toList();
  }

  /**
   * Texts from before the recent commits. They are searched for only when the stream gets there.
   */
  Stream<BlobIndex.Entry> olderTexts(List<String> names) {
    if (recent.get().isComplete()) {
      return Stream.empty();
    }
    return Stream.concat(
        leads.stream()
            .flatMap(
                lead ->
                    names.stream()
                        .map(
                            name ->
                                new BlobIndex.Entry(
                                    lead.commit() + ":" + name, lead.commit(), lead.time()))),
        Stream.of(names).flatMap(this::searchDeep));
  }

  private Stream<BlobIndex.Entry> searchDeep(List<String> names) {
    if (deepSearches.incrementAndGet() > MAX_DEEP_SEARCHES) {
      return Stream.empty();
    }
    var index = new BlobIndex(git, names, COMMITS_OF_A_FILE);
    List<BlobIndex.Entry> found =
        names.stream().flatMap(name -> index.textsOf(name).stream()).toList();
    leads.addAll(found);
    return found.stream();
  }
}
