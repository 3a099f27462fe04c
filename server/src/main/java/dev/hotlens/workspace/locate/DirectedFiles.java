package dev.hotlens.workspace.locate;

import dev.hotlens.heat.CompiledFiles;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.LineDirectives;
import dev.hotlens.text.LineDirectives.Run;
import dev.hotlens.workspace.locate.RecordedLines.Part;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out the {@link RecordedLines} of local files. Safe for any thread. */
final class DirectedFiles {
  private final Path root;
  private final HeatSource source;
  private final Function<RecordedFile, @Nullable Path> ownPlace;
  private final DirectiveSearch search;
  private final Map<RecordedFile, List<Path>> holders = new ConcurrentHashMap<>();

  /**
   * @param ownPlace the local file that a recorded one is itself
   */
  DirectedFiles(
      Path root,
      HeatSource source,
      FileCandidates localFiles,
      Function<RecordedFile, @Nullable Path> ownPlace) {
    this.root = root;
    this.source = source;
    this.ownPlace = ownPlace;
    search = new DirectiveSearch(source, localFiles, ownPlace);
  }

  /** The local files that hold lines under the name of a file that is not here. */
  List<Path> holdersOf(RecordedFile file) {
    if (ownPlace.apply(file) != null) {
      return List.of();
    }
    return holders.computeIfAbsent(
        file,
        key ->
            search.holdersOf(file).stream()
                .map(path -> LocalFiles.canonical(root, path))
                .distinct()
                .toList());
  }

  /** The absent files of which this one holds lines. */
  List<RecordedFile> heldBy(Path local) {
    return search.directivesOf(local).names().stream()
        .flatMap(name -> search.filesMeantBy(name).stream())
        .distinct()
        .filter(file -> holdersOf(file).contains(local))
        .toList();
  }

  RecordedLines linesOf(Path local, List<RecordedFile> spellings) {
    String fileName = LocalFiles.nameOf(root, local);
    LineDirectives directives = search.directivesOf(local);
    List<RecordedFile> held = heldBy(local);
    List<RecordedFile> own =
        declaringFirst(spellings.stream().filter(file -> !held.contains(file)).toList());
    if (directives.runs().isEmpty()) {
      return new RecordedLines(fileName, List.of(new Part(own, null, null)), List.of());
    }
    // By the files that names stand for. Where several fit a name, the one held here is meant.
    Map<Set<RecordedFile>, Set<String>> namesOfFiles = new LinkedHashMap<>();
    Set<String> ownNames = new HashSet<>(Set.of(""));
    Set<String> recordedNames = new HashSet<>(ownNames);
    for (String name : directives.names()) {
      List<RecordedFile> meant = search.filesMeantBy(name);
      Set<RecordedFile> absent =
          meant.stream()
              .filter(held::contains)
              .collect(Collectors.toCollection(LinkedHashSet::new));
      if (!absent.isEmpty()) {
        namesOfFiles.computeIfAbsent(absent, key -> new HashSet<>()).add(name);
      } else if (!meant.isEmpty() && isOwnName(meant, local)) {
        ownNames.add(name);
      }
      if (!meant.isEmpty()) {
        recordedNames.add(name);
      }
    }
    Map<Run, String> hosts =
        source.offsetCounts() == null
            ? Map.of()
            : directives.hostsIn(FunctionOutline.of(local, DirectiveSearch.read(local)));
    BiFunction<List<RecordedFile>, Set<String>, Part> partOf =
        (files, names) ->
            new Part(
                files,
                Numbering.of(
                    directives, run -> names.contains(run.name()), recordedNames::contains),
                Numbering.of(
                    directives,
                    run ->
                        names.contains(hosts.getOrDefault(run, run.name()))
                            || names.contains(run.name()),
                    recordedNames::contains));
    List<Part> parts = new ArrayList<>();
    if (!own.isEmpty()) {
      parts.add(partOf.apply(own, ownNames));
    }
    List<Notice> notices = new ArrayList<>();
    namesOfFiles.forEach(
        (files, names) -> {
          List<RecordedFile> ordered = declaringFirst(List.copyOf(files));
          List<Path> others =
              holdersOf(ordered.get(0)).stream().filter(path -> !path.equals(local)).toList();
          boolean mixed =
              !others.isEmpty()
                  || namesOfFiles.keySet().stream()
                      .anyMatch(
                          rival -> !rival.equals(files) && !Collections.disjoint(rival, files));
          if (!others.isEmpty()) {
            notices.add(
                Notice.warning("directives.severalHolders")
                    .with("file", fileName)
                    .with("other", LocalFiles.nameOf(root, others.get(0)))
                    .with("name", ordered.get(0).baseName()));
          }
          parts.add(partOf.apply(ordered, mixed ? Set.of() : names));
        });
    return new RecordedLines(fileName, parts, notices);
  }

  /** Not if the name may as well be that of a namesake which the same compile used. */
  private boolean isOwnName(List<RecordedFile> meant, Path local) {
    Predicate<RecordedFile> isLocal = file -> local.equals(ownPlace.apply(file));
    return meant.stream().anyMatch(isLocal)
        && meant.stream()
            .filter(isLocal.negate())
            .noneMatch(
                other -> source.compiledFiles().mainFilesUsing(other).stream().anyMatch(isLocal));
  }

  /** Functions are asked for by the first spelling, and a link's own spelling declares none. */
  private List<RecordedFile> declaringFirst(List<RecordedFile> spellings) {
    CompiledFiles compiled = source.compiledFiles();
    return spellings.size() < 2
        ? spellings
        : spellings.stream()
            .sorted(
                Comparator.comparing(
                    file ->
                        !compiled.otherSpellingsOf(file).isEmpty()
                            && compiled.mainFilesUsing(file).isEmpty()))
            .toList();
  }
}
