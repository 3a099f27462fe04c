package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.HostPaths;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.vcs.History;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which local file a recorded path is. A shared base name alone never decides. Safe for any
 * thread.
 */
final class PathMapper {
  private static final int MAX_CANDIDATES = 32;

  private final Path root;
  private final Path realRoot;
  private final HeatSource source;
  private final History history;
  private final FileCandidates localFiles;
  private final DirectedFiles directed;
  private final List<Prefix> stated = new ArrayList<>();
  private final Lazy<List<Prefix>> inferred;
  private final Map<RecordedFile, Optional<Path>> known = new ConcurrentHashMap<>();
  private final Map<String, Ambiguity> ambiguities = new ConcurrentHashMap<>();

  PathMapper(Path root, Map<String, String> pathMap, HeatSource source, History history) {
    this.root = root;
    realRoot = LocalFiles.real(root);
    this.source = source;
    this.history = history;
    localFiles = new FileCandidates(root, source);
    directed = new DirectedFiles(root, source, localFiles, this::ownPlaceOf);
    pathMap.forEach(
        (recorded, local) ->
            stated.add(
                Prefix.of(recorded, requireNonNullElse(LocalFiles.resolve(root, local), root))));
    stated.sort(Comparator.comparingInt(prefix -> -prefix.recorded().length()));
    inferred =
        new Lazy<>(
            () -> {
              List<RecordedFile> unplaced =
                  source.mainFiles().stream().filter(file -> givenPlace(file) == null).toList();
              List<Prefix> prefixes =
                  new ArrayList<>(PrefixVote.hold(localFiles, unplaced, history));
              prefixes.sort(Comparator.comparingInt(prefix -> -prefix.recorded().length()));
              return prefixes;
            });
  }

  /**
   * The file itself or else one that holds its lines, by {@code #line}; null if neither is here.
   */
  @Nullable Path localOf(RecordedFile file) {
    Path own = ownPlaceOf(file);
    return own != null ? own : directed.holdersOf(file).stream().findFirst().orElse(null);
  }

  RecordedLines linesOf(Path local, List<RecordedFile> spellings) {
    return directed.linesOf(local, spellings);
  }

  /** Whether the file is not here, but some other holds its lines. */
  boolean isHeld(RecordedFile file) {
    return !directed.holdersOf(file).isEmpty();
  }

  private @Nullable Path ownPlaceOf(RecordedFile file) {
    Optional<Path> local = known.get(file);
    if (local == null) {
      local =
          Optional.ofNullable(find(file)).map(path -> LocalFiles.canonical(root, realRoot, path));
      known.put(file, local);
    }
    return local.orElse(null);
  }

  /** All that was recorded of a local file, which may have been deleted. */
  List<RecordedFile> spellingsOf(Path local, Path asked) {
    Set<RecordedFile> found = new LinkedHashSet<>(recordedAs(local, local));
    found.addAll(asked.endsWith(local.getFileName()) ? List.of() : recordedAs(asked, local));
    if (found.isEmpty() && local.startsWith(root)) {
      history.earlierNamesOf(local).forEach(earlier -> found.addAll(recordedAs(earlier, local)));
    }
    found.addAll(directed.heldBy(local));
    return List.copyOf(found);
  }

  private List<RecordedFile> recordedAs(Path name, Path local) {
    boolean deleted = !Files.exists(local);
    return localFiles.recordedAs(String.valueOf(name.getFileName())).stream()
        .filter(file -> local.equals(deleted ? expectedPlace(file) : ownPlaceOf(file)))
        .toList();
  }

  /** Where the file is by its prefix, whether or not it is there. */
  @Nullable Path expectedPlace(RecordedFile file) {
    Path own = placeByPrefix(file);
    List<RecordedFile> spellings = source.compiledFiles().otherSpellingsOf(file);
    if (spellings.isEmpty() || isStated(file) || (own != null && Files.isRegularFile(own))) {
      return own;
    }
    List<Path> places =
        spellings.stream().map(this::placeByPrefix).filter(Objects::nonNull).toList();
    return places.stream()
        .filter(Files::isRegularFile)
        .findFirst()
        .orElse(own != null || places.isEmpty() ? own : places.get(0));
  }

  private boolean isStated(RecordedFile file) {
    return stated.stream().anyMatch(prefix -> prefix.apply(file.path()) != null);
  }

  private @Nullable Path placeByPrefix(RecordedFile file) {
    Path given = givenPlace(file);
    if (given != null || FileCandidates.isForeign(file)) {
      return given;
    }
    List<Path> places = new ArrayList<>(1);
    for (Prefix prefix : inferred.get()) {
      Optional.ofNullable(prefix.apply(file.path())).ifPresent(places::add);
    }
    if (places.size() < 2) {
      return places.isEmpty() ? null : places.get(0);
    }
    return places.stream().filter(Files::isRegularFile).findFirst().orElse(places.get(0));
  }

  List<Ambiguity> ambiguities() {
    return ambiguities.values().stream()
        .sorted(Comparator.comparing(Ambiguity::recordedPath))
        .toList();
  }

  List<Prefix> inferredPrefixes() {
    return inferred.get();
  }

  /** By the user's word, or because it was built right here. */
  private @Nullable Path givenPlace(RecordedFile file) {
    for (Prefix prefix : stated) {
      Path place = prefix.apply(file.path());
      if (place != null) {
        return place;
      }
    }
    Path itself = absolute(file);
    return itself != null && itself.startsWith(root) ? itself : null;
  }

  private @Nullable Path absolute(RecordedFile file) {
    // Bazel's /proc/self/cwd would be this process's folder.
    boolean usable =
        HostPaths.isWindows(root)
            ? HostPaths.hasDrive(file.path())
            : file.path().startsWith("/") && !file.path().startsWith("/proc/");
    return usable ? LocalFiles.resolve(root, file.path()) : null;
  }

  private @Nullable Path find(RecordedFile file) {
    Path expected = expectedPlace(file);
    if (expected != null && Files.isRegularFile(expected)) {
      return expected;
    }
    Path renamed = expected == null ? null : history.successorOf(expected);
    if (renamed != null && Files.isRegularFile(renamed)) {
      return renamed;
    }
    Path copy = isStated(file) ? null : byContent(file);
    Path itself = absolute(file);
    return copy != null || ambiguities.containsKey(file.path())
        ? copy
        : itself != null && Files.isRegularFile(itself) ? itself : null;
  }

  /**
   * For a file that no prefix explains: an equal text or, with more than its name alike, a version.
   */
  private @Nullable Path byContent(RecordedFile file) {
    boolean foreign = FileCandidates.isForeign(file);
    List<Path> candidates =
        (foreign ? localFiles.belowRoot(file) : localFiles.anywhere(file))
            .stream()
                .sorted(Comparator.comparingInt(local -> -localFiles.sharedParts(file, local)))
                .limit(MAX_CANDIDATES)
                .toList();
    List<Path> fitting =
        candidates.stream().filter(local -> Checksums.matches(local, file)).toList();
    if (fitting.isEmpty() && !foreign) {
      boolean treeIsUnknown = inferred.get().isEmpty();
      fitting =
          candidates.stream()
              .filter(
                  local ->
                      (treeIsUnknown || localFiles.sharedParts(file, local) > 1)
                          && localFiles.canBe(file, local, true))
              .toList();
    }
    fitting = fitting.stream().filter(local -> !belongsToAnother(file, local)).toList();
    int longest =
        fitting.stream().mapToInt(local -> localFiles.sharedParts(file, local)).max().orElse(0);
    List<Path> best =
        fitting.stream().filter(local -> localFiles.sharedParts(file, local) == longest).toList();
    if (best.size() > 1 || (best.size() == 1 && hasEqualRival(file, best.get(0)))) {
      ambiguities.put(
          file.path(),
          new Ambiguity(file.path(), best.stream().map(local -> answer(file, local)).toList()));
      return null;
    }
    return best.isEmpty() ? null : best.get(0);
  }

  /** Recorded files that are not, by their MD5 or their root, just another spelling of this one. */
  private Stream<RecordedFile> rivalsOf(RecordedFile file) {
    List<RecordedFile> spellings = source.compiledFiles().otherSpellingsOf(file);
    return source.filesNamed(file.baseName()).stream()
        .filter(other -> !spellings.contains(other))
        .filter(
            other ->
                !other.path().equals(file.path())
                    && (file.md5() == null || !file.md5().equals(other.md5())));
  }

  private boolean belongsToAnother(RecordedFile file, Path local) {
    return rivalsOf(file)
        .anyMatch(other -> local.equals(expectedPlace(other)) || Checksums.matches(local, other));
  }

  private boolean hasEqualRival(RecordedFile file, Path local) {
    return !Checksums.matches(local, file)
        && rivalsOf(file)
            .anyMatch(
                other ->
                    !FileCandidates.isForeign(other)
                        && expectedPlace(other) == null
                        && localFiles.sharedParts(other, local)
                            >= localFiles.sharedParts(file, local)
                        && localFiles.canBe(other, local, true));
  }

  private Ambiguity.Answer answer(RecordedFile file, Path local) {
    Prefix prefix = Prefix.between(file.path(), local, localFiles.sharedParts(file, local));
    return new Ambiguity.Answer(
        local,
        Map.of(
            prefix.recorded().isEmpty() ? "/" : prefix.recorded(),
            prefix.local().equals(root) ? "." : LocalFiles.nameOf(root, prefix.local())));
  }
}
