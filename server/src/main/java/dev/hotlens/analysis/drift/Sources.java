package dev.hotlens.analysis.drift;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The program's source here: the files with functions, the headers they include, and Rust's
 * modules.
 */
final class Sources {
  /** How many files that are newer than the build are searched for a function that is missing. */
  private static final int MAX_NEW_FILES = 200;

  private record Inclusion(Source includer, int line, Path header) {}

  private final Path root;
  private final EarlierTexts earlier;
  private final Map<Path, Source> byPath = new LinkedHashMap<>();
  private final Map<Path, Source> added = new HashMap<>();
  private Map<String, List<Path>> workspace = Map.of();

  /**
   * @param ofLoadedBuild whether the loaded binaries were built from the text that was profiled
   */
  Sources(Snapshot snapshot, LoadedProfile profile, boolean ofLoadedBuild, Monitor monitor) {
    root = snapshot.root();
    List<ProfiledFile> files =
        profile.allFiles(monitor).stream()
            .filter(file -> !isOfToolchain(file.path().toString(), root))
            .toList();
    earlier =
        new EarlierTexts(snapshot, profile, ofLoadedBuild ? profile.binaries() : profile.paths());
    boolean builtElsewhere =
        profile.inferredPaths().entrySet().stream()
            .anyMatch(
                folder ->
                    !LocalFiles.real(folder.getValue()).toString().equals(folder.getKey())
                        && folder.getKey().startsWith("/"));
    if (builtElsewhere && ofLoadedBuild && !earlier.hasRevision()) {
      List<ProfiledFile> verified = files.stream().filter(ProfiledFile::verified).toList();
      Stream<Path> unedited = verified.stream().filter(Sources::isOnDisk).map(ProfiledFile::path);
      earlier.distrustTimes(verified, Stream.concat(unedited, profile.paths().stream()).toList());
    }
    walk(monitor);
    List<Path> first = new ArrayList<>(files.stream().map(ProfiledFile::path).toList());
    if (first.stream().anyMatch(CodeScanner::isRust)) {
      first.addAll(modulesBeside(first));
    }
    gather(
        first,
        path -> {
          ProfiledFile file = profile.file(path);
          return new Source(
              path,
              file,
              file == null ? earlier.of(path) : profiledText(file, ofLoadedBuild, builtElsewhere));
        },
        monitor);
  }

  /** Reads these files, then the headers that they include, and so on: each round on all cores. */
  private void gather(List<Path> first, Function<Path, Source> reader, Monitor monitor) {
    List<Inclusion> inclusions = new ArrayList<>();
    for (List<Path> round = first.stream().distinct().toList(); !round.isEmpty(); ) {
      List<Source> read = Parallel.map(round, monitor, reader);
      read.forEach(source -> byPath.put(source.path, source));
      List<Inclusion> found =
          Parallel.map(read, monitor, this::inclusionsOf).stream().flatMap(List::stream).toList();
      inclusions.addAll(found);
      round =
          found.stream()
              .map(Inclusion::header)
              .filter(path -> !byPath.containsKey(path))
              .distinct()
              .toList();
    }
    for (Inclusion each : inclusions) {
      requireNonNull(byPath.get(each.header))
          .includers
          .computeIfAbsent(each.includer, key -> new ArrayList<>(1))
          .add(each.line);
    }
  }

  private List<Inclusion> inclusionsOf(Source source) {
    List<Inclusion> found = new ArrayList<>();
    for (SourceText.Include include : source.before.includes()) {
      resolve(source.path, include.name())
          .forEach(header -> found.add(new Inclusion(source, include.line(), header)));
    }
    return found;
  }

  /** Null if it is not known. */
  private @Nullable Document profiledText(
      ProfiledFile file, boolean ofLoadedBuild, boolean builtElsewhere) {
    boolean misfits =
        file.notices().stream().anyMatch(notice -> notice.code().equals("text.ownTimeLost"));
    if (misfits || (ofLoadedBuild && file.isTextLost())) {
      return null;
    }
    // Without a checksum a text is known by its code's columns, which a macro may change without
    // moving.
    boolean hasCode = !file.heat().declarations().isEmpty();
    boolean witnessed = file.verified() || (hasCode && !isOnDisk(file));
    if (file.isOlderThanBuild() || (ofLoadedBuild && witnessed)) {
      return file.profiledText();
    }
    Document byTime = earlier.of(file.path());
    // A copy writes the profile, the binary and the source in any order.
    return byTime == null && builtElsewhere && (file.verified() || hasCode)
        ? file.profiledText()
        : byTime;
  }

  private static boolean isOnDisk(ProfiledFile file) {
    return Arrays.equals(file.profiledBytes(), LocalFiles.readIfPresent(file.path()));
  }

  /** The headers and libraries that come with a compiler or the system, which nobody edits. */
  static boolean isOfToolchain(String path, Path root) {
    return !path.startsWith(root + "/")
        && Pattern.matches(
            "/(usr/(include|lib\\w*|bin|local/include)|lib|rustc|rust/deps|nix/store)/.*|.*/(\\.cargo/registry|\\.rustup|lib/clang|lib/gcc|include/c\\+\\+)/.*",
            path);
  }

  /** Brings each file up to date, and gives them with the headers that are included only now. */
  List<Source> update(Map<Path, Document> open, Monitor monitor) {
    Set<Source> all = new LinkedHashSet<>(byPath.values());
    List<Source> gathered = List.copyOf(all);
    Parallel.forEach(
        gathered.size(),
        monitor,
        () -> i -> gathered.get(i).update(open.get(gathered.get(i).path)));
    Deque<Source> pending = new ArrayDeque<>(all);
    boolean walked = false;
    while (!pending.isEmpty()) {
      monitor.checkCancelled();
      Source source = pending.remove();
      if (!byPath.containsKey(source.path)) {
        source.update(open.get(source.path));
      }
      List<String> known =
          source.isChanged()
              ? source.before.includes().stream().map(SourceText.Include::name).toList()
              : List.of();
      for (SourceText.Include include :
          source.isChanged() ? source.now().includes() : List.<SourceText.Include>of()) {
        if (!known.contains(include.name())) {
          if (!walked) {
            walk(monitor);
            walked = true;
          }
          included(source, include.name()).stream().filter(all::add).forEach(pending::add);
        }
      }
    }
    return List.copyOf(all);
  }

  @Nullable Source of(Path path) {
    return byPath.get(path);
  }

  List<Source> included(Source includer, String name) {
    return resolve(includer.path, name).stream()
        .map(
            path ->
                byPath.containsKey(path)
                    ? byPath.get(path)
                    : added.computeIfAbsent(path, Source::added))
        .toList();
  }

  /** Files that are newer than the build and no part of it, to which code may have moved. */
  List<Source> newFiles(Map<Path, Document> open, Monitor monitor) {
    walk(monitor);
    List<Source> found =
        workspace.values().stream()
            .flatMap(List::stream)
            .filter(this::mayBeNew)
            .sorted(Comparator.comparing(EarlierTexts::timeOf).reversed())
            .limit(MAX_NEW_FILES)
            .map(path -> added.computeIfAbsent(path, Source::added))
            .toList();
    found.forEach(source -> source.update(open.get(source.path)));
    return found;
  }

  boolean mayBeNew(Path file) {
    return !byPath.containsKey(file) && earlier.isNewerThanBuild(file);
  }

  /** A module of macros or constants alone has no code, so the binary does not name it. */
  private List<Path> modulesBeside(List<Path> withCode) {
    Set<Path> folders =
        withCode.stream()
            .filter(CodeScanner::isRust)
            .map(Path::getParent)
            .collect(Collectors.toSet());
    return workspace.values().stream()
        .flatMap(List::stream)
        .filter(path -> CodeScanner.isRust(path) && folders.contains(path.getParent()))
        .filter(path -> withCode.contains(path) || earlier.of(path) != null)
        .sorted()
        .toList();
  }

  /** The include path is not known, so a name is the file beside this one, or else all that fit. */
  private List<Path> resolve(Path includer, String name) {
    Path beside = LocalFiles.resolve(requireNonNull(includer.getParent()), name);
    if (beside != null && Files.isRegularFile(beside)) {
      return List.of(LocalFiles.canonical(root, beside));
    }
    String ending = "/" + name.replace("../", "").replace("./", "");
    return workspace.getOrDefault(name.substring(name.lastIndexOf('/') + 1), List.of()).stream()
        .filter(path -> path.toString().endsWith(ending))
        .toList();
  }

  private void walk(Monitor monitor) {
    Map<String, List<Path>> byName = new HashMap<>();
    TreeWalk.visit(
        root,
        monitor,
        (path, attributes) -> {
          if (CodeScanner.isSource(path)) {
            byName
                .computeIfAbsent(String.valueOf(path.getFileName()), key -> new ArrayList<>(1))
                .add(path);
          }
        });
    workspace = byName;
  }
}
