package dev.hotlens.vcs;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What git knows of the earlier names and texts of files. Without a repository it knows nothing.
 * Where git fails it knows nothing either, and {@link #failures} says so. Safe for any thread.
 *
 * <p>A file's {@code names} are its present one, then earlier ones.
 */
public final class History {
  /** A text of a file, named for people. */
  public record Version(String label, Instant time, byte[] bytes) {}

  /** When a file got its content, and in which {@code commit} if it is tracked and unchanged. */
  public record Moment(Instant time, @Nullable String commit) {
    /** Later than every commit. */
    public static final Moment LATEST =
        new Moment(Instant.ofEpochSecond(Integer.MAX_VALUE * 2L), null);
  }

  private static final int SHORT_ID = 7;

  private final Path root;
  private final Environment environment;
  private final @Nullable Git rootGit;
  private final Map<Path, Repository> repositories = new ConcurrentHashMap<>();
  private final Set<Notice> failures = new CopyOnWriteArraySet<>();
  private final Lazy<Map<Path, Path>> renames = new Lazy<>(this::findRenames);

  /** A partial clone ends git at each text that it lacks, so its history is not searched twice. */
  private volatile boolean lacksTexts;

  public History(Path root, Environment environment) {
    this.environment = environment;
    this.root = root;
    rootGit = Git.containing(root, environment);
  }

  public List<Path> headFiles() {
    return rootGit == null ? List.of() : rootGit.headFiles();
  }

  /** Warns of a repository that git cannot read, and of a revision that names no commit. */
  public List<Notice> notices(@Nullable String revision) {
    boolean known =
        ask(
                root,
                repository ->
                    repository.head() != null
                        && revision != null
                        && repository.commit(revision) != null)
            .orElse(false);
    if (revision != null && !known && failures.isEmpty()) {
      return List.of(unknown(revision).asWarning());
    }
    // Who has no git needs no word on it until a text is missing.
    return failures.stream()
        .filter(failure -> revision != null || !failure.code().equals("git.missing"))
        .toList();
  }

  /** Warnings of all that git could not answer so far. */
  public List<Notice> failures() {
    return List.copyOf(failures);
  }

  /** The file's present name if it was renamed, else null. */
  public @Nullable Path successorOf(Path file) {
    return renames.get().get(file);
  }

  public List<Path> earlierNamesOf(Path file) {
    return renames.get().keySet().stream().filter(old -> file.equals(successorOf(old))).toList();
  }

  /** Null if the revision lacks the file. Throws if the workspace has no such revision. */
  public @Nullable Version at(String revision, List<Path> names) {
    Optional<String> commit = ask(names.get(0), repository -> repository.commit(revision));
    // A submodule has commits of its own, which the setting need not name.
    if (commit.isEmpty()
        && ask(root, repository -> repository.commit(revision)).isEmpty()
        && failures.isEmpty()) {
      throw new BadInputException(unknown(revision));
    }
    return commit.map(id -> read(names, id, revision, Instant.EPOCH)).orElse(null);
  }

  /** The text in the moment's commit, else in the one that was checked out then; null if none. */
  public @Nullable Version at(Moment moment, List<Path> names) {
    String named = moment.commit;
    return ask(
            names.get(0),
            repository ->
                named != null && repository.commit(named) != null
                    ? new Repository.Commit(named, moment.time)
                    : repository.checkedOutAt(moment.time))
        .map(commit -> read(names, commit.id(), labelOf(commit.id()), commit.time()))
        .orElse(null);
  }

  /**
   * Of the newest of some files. A checkout writes a file long after it was made, so a tracked one
   * goes by its last commit.
   */
  public Moment momentOf(List<Path> files) {
    Git git = rootGit;
    List<Path> inside =
        files.stream()
            .filter(file -> git != null && !git.nameOf(file).startsWith("../"))
            .limit(100)
            .toList();
    Map<Path, Repository.Commit> commits =
        inside.isEmpty()
            ? Map.of()
            : ask(root, repository -> repository.lastChanges(inside)).orElse(Map.of());
    return files.stream()
        .map(
            file -> {
              Repository.Commit commit = commits.get(file);
              return commit != null
                  ? new Moment(commit.time(), commit.id())
                  : new Moment(Instant.ofEpochMilli(LocalFiles.modifiedMillis(file)), null);
            })
        .max(Comparator.comparing(Moment::time))
        .orElse(new Moment(Instant.EPOCH, null));
  }

  /**
   * Offers the file's texts, staged, stashed or on any branch, until one is {@code enough}. Those
   * of recent commits come first, in the order of their times.
   */
  public void search(List<Path> names, Comparator<Instant> order, Predicate<Version> enough) {
    var unused =
        ask(
            names.get(0),
            repository -> {
              Git git = repository.git();
              List<String> own = names.stream().map(git::nameOf).toList();
              List<BlobIndex.Entry> recent = new ArrayList<>(repository.recentTexts(own));
              recent.sort(Comparator.comparing(BlobIndex.Entry::time, order));
              recent.add(new BlobIndex.Entry("HEAD:" + own.get(0), "HEAD", Instant.now()));
              recent.add(new BlobIndex.Entry(":0:" + own.get(0), "", Instant.now()));
              return Stream.concat(recent.stream(), repository.olderTexts(own))
                  .takeWhile(entry -> !lacksTexts)
                  .anyMatch(
                      entry -> {
                        byte[] bytes = git.blob(entry.blob());
                        return bytes != null
                            && enough.test(
                                new Version(labelOf(entry.commit()), entry.time(), bytes));
                      });
            });
  }

  private @Nullable Version read(List<Path> names, String commit, String label, Instant time) {
    return ask(
            names.get(0),
            repository ->
                names.stream()
                    .map(name -> repository.git().show(commit, name))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null))
        .map(bytes -> new Version(label, time, bytes))
        .orElse(null);
  }

  private static String labelOf(String commit) {
    return commit.isEmpty()
        ? "the staged text"
        : "commit " + commit.replaceFirst("(?<=^\\p{XDigit}{" + SHORT_ID + "})\\p{XDigit}+", "");
  }

  private Notice unknown(String revision) {
    return Notice.error("text.unknownRevision").with("file", root).with("revision", revision);
  }

  /** Empty if the file is in no repository, if git fails, or if the answer is null. */
  private <T> Optional<T> ask(Path file, Function<Repository, @Nullable T> question) {
    Git git = Git.containing(file, environment);
    try {
      return git == null
          ? Optional.empty()
          : Optional.ofNullable(
              question.apply(repositories.computeIfAbsent(git.top(), top -> new Repository(git))));
    } catch (BadInputException failure) {
      if (Git.isLackOfPartialClone(failure)) {
        lacksTexts = true;
      }
      failures.add(failure.notice().asWarning());
      return Optional.empty();
    }
  }

  private Map<Path, Path> findRenames() {
    Map<Path, Path> found = new HashMap<>();
    var unused =
        ask(
            root,
            repository ->
                repository.head() != null && new RenameSearch(repository.git(), root).addTo(found));
    return found;
  }
}
