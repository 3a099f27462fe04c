package dev.hotlens.workspace.locate;

import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.OffsetCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.Unsigned;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.vcs.History;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A profile's heat by local file, worked out once for each. Safe for any thread. */
public final class LocalHeat {
  /** On the lines of the binaries, which are not those of a sample profile from before an edit. */
  private final HeatSource asBuilt;

  private final HeatSource source;
  private final PathMapper mapper;

  private final Path root;
  private final TextSearch texts;
  private volatile @Nullable List<ProfiledFile> listed;
  private final Map<Path, ProfiledFile> files = new ConcurrentHashMap<>();
  private final Map<Path, ProfiledFile> filesAsBuilt = new ConcurrentHashMap<>();

  private final Map<Path, Lazy<RecordedLines>> recordedLines = new ConcurrentHashMap<>();
  private final Map<Path, Lazy<FoundText>> builtTexts = new ConcurrentHashMap<>();
  private final Map<Path, Lazy<FoundText>> found = new ConcurrentHashMap<>();

  /** By the name that was asked for, so that a request need not touch the disk. */
  private final Map<Path, Lazy<Optional<ProfiledFile>>> answers = new ConcurrentHashMap<>();

  public LocalHeat(
      Path root,
      HeatSource source,
      Map<String, String> pathMap,
      History history,
      TextSearch texts) {
    this.root = root;
    OffsetCounts offsets = source.offsetCounts();
    asBuilt = offsets == null ? source : offsets.declaredAt(OffsetCounts.DeclarationLines.AS_BUILT);
    this.source = offsets == null ? source : offsets.declaredAt(new Declared(this::lineThen));
    mapper = new PathMapper(root, pathMap, asBuilt, history);
    this.texts = texts;
  }

  public HeatSource source() {
    return source;
  }

  /** False if the counts of every file stand on the text that was built. */
  public boolean mayBeOlderThanBuild() {
    return texts.isOlderThanBuild();
  }

  /** The local file that a recorded one is; null if none is. */
  public @Nullable Path localPath(RecordedFile file) {
    return mapper.localOf(file);
  }

  /** Recorded paths found so far that fit more than one local file. */
  public List<Ambiguity> ambiguities() {
    return mapper.ambiguities();
  }

  /** The recorded folders that were found elsewhere on this machine. */
  public Map<String, Path> inferredPaths() {
    Map<String, Path> paths = new LinkedHashMap<>();
    mapper.inferredPrefixes().forEach(prefix -> paths.put(prefix.recorded(), prefix.local()));
    return paths;
  }

  /** The file with its heat; null if the binaries record no such file. */
  public @Nullable ProfiledFile file(Path path) {
    ProfiledFile file = fileForPlaces(path);
    return file == null ? null : withHeatReady(file);
  }

  /** As {@link #file}, but its heat waits until it is asked for. Finding a line needs none. */
  public @Nullable ProfiledFile fileForPlaces(Path path) {
    return answers
        .computeIfAbsent(
            path,
            key ->
                new Lazy<>(
                    () -> {
                      Path local = LocalFiles.canonical(root, path);
                      List<RecordedFile> spellings =
                          files.containsKey(local) || local.getFileName() == null
                              ? List.of()
                              : mapper.spellingsOf(local, path);
                      return Optional.ofNullable(
                          spellings.isEmpty() ? files.get(local) : join(local, spellings));
                    }))
        .get()
        .orElse(null);
  }

  /**
   * As {@link #fileForPlaces}, on the text that the binaries were built from. That is the profiled
   * text, unless a sample profile is older than its binary.
   */
  public @Nullable ProfiledFile fileAsBuilt(Path path) {
    ProfiledFile file = fileForPlaces(path);
    return file == null || !file.isOlderThanBuild()
        ? file
        : filesAsBuilt.computeIfAbsent(file.path(), key -> onBuiltText(file));
  }

  private ProfiledFile onBuiltText(ProfiledFile file) {
    return new ProfiledFile(
        file.path(),
        file.recorded(),
        new Lazy<>(file::recordedLines),
        new Lazy<>(() -> file.recordedLines().heat(asBuilt)),
        () -> Unsigned.MAX,
        new Lazy<>(() -> builtText(file.path(), file::recorded)));
  }

  /** Sorted by path. Their heat waits until it is asked for. */
  public List<ProfiledFile> listFiles(Monitor monitor) {
    List<ProfiledFile> known = listed;
    if (known == null) {
      known = findFiles(monitor);
      listed = known;
    }
    return known;
  }

  private List<ProfiledFile> findFiles(Monitor monitor) {
    var listing = new Lazy<>(() -> source.allFiles(monitor));
    Parallel.all(monitor, listing, mapper::inferredPrefixes);
    List<RecordedFile> recorded = listing.get();
    @Nullable Path[] places = new Path[recorded.size()];
    Parallel.forEach(
        places.length, monitor, () -> i -> places[i] = mapper.localOf(recorded.get(i)));
    Map<Path, List<RecordedFile>> byLocal = new TreeMap<>();
    for (int i = 0; i < places.length; i++) {
      if (places[i] != null) {
        byLocal.computeIfAbsent(places[i], key -> new ArrayList<>(1)).add(recorded.get(i));
      }
    }
    List<ProfiledFile> all = new ArrayList<>(byLocal.size());
    byLocal.forEach((local, spellings) -> all.add(join(local, spellings)));
    return List.copyOf(all);
  }

  private static ProfiledFile withHeatReady(ProfiledFile file) {
    var unused = file.heat();
    return file;
  }

  private ProfiledFile join(Path local, List<RecordedFile> spellings) {
    ProfiledFile known = files.get(local);
    if (known != null) {
      return known;
    }
    Lazy<FoundText> text = textOf(local, () -> spellings);
    Supplier<RecordedLines> lines = () -> linesOf(local, () -> spellings);
    Lazy<FileHeat> heat = new Lazy<>(() -> lines.get().heat(source));
    var ceiling = new Lazy<>(() -> source.lineCeiling(spellings));
    return files.computeIfAbsent(
        local, key -> new ProfiledFile(local, spellings, new Lazy<>(lines), heat, ceiling, text));
  }

  private RecordedLines linesOf(Path local, Supplier<List<RecordedFile>> spellings) {
    return recordedLines
        .computeIfAbsent(local, key -> new Lazy<>(() -> mapper.linesOf(local, spellings.get())))
        .get();
  }

  private Lazy<FoundText> textOf(Path local, Supplier<List<RecordedFile>> spellings) {
    return found.computeIfAbsent(local, key -> new Lazy<>(() -> findText(local, spellings.get())));
  }

  private FoundText findText(Path local, List<RecordedFile> spellings) {
    OffsetCounts recorded = asBuilt.offsetCounts();
    OffsetCounts offsets =
        recorded == null
            ? null
            : recorded
                .declaredAt(new Declared(OffsetCounts.DeclarationLines.AS_BUILT))
                .offsetCounts();
    return texts.findProfiled(
        namesOf(local, spellings),
        builtText(local, () -> spellings),
        () -> offsets == null ? Map.of() : linesOf(local, () -> spellings).offsets(offsets));
  }

  private FoundText builtText(Path local, Supplier<List<RecordedFile>> spellings) {
    return builtTexts
        .computeIfAbsent(
            local,
            key ->
                new Lazy<>(
                    () -> {
                      RecordedLines lines = linesOf(local, spellings);
                      return texts.findBuilt(
                          namesOf(local, spellings.get()),
                          lines.md5s(),
                          () -> lines.fingerprint(asBuilt));
                    }))
        .get();
  }

  /** The file's present name, then earlier ones. */
  private List<Path> namesOf(Path local, List<RecordedFile> spellings) {
    Stream<Path> earlier =
        spellings.stream()
            .filter(file -> !mapper.isHeld(file))
            .map(mapper::expectedPlace)
            .filter(Objects::nonNull)
            .filter(path -> path.startsWith(root));
    return Stream.concat(Stream.of(local), earlier).distinct().toList();
  }

  private int lineThen(RecordedFile file, int builtLine) {
    Path local = texts.isOlderThanBuild() ? mapper.localOf(file) : null;
    if (local == null) {
      return builtLine;
    }
    Supplier<List<RecordedFile>> spellings = () -> mapper.spellingsOf(local, local);
    IntUnaryOperator lines = textOf(local, spellings).get().lineThen();
    return lines == null
        ? builtLine
        : linesOf(local, spellings).moved(new Place(file, builtLine), lines);
  }

  /** Takes from the built text the declaration lines that debug info lacks. */
  private final class Declared implements OffsetCounts.DeclarationLines {
    private final OffsetCounts.DeclarationLines history;

    Declared(OffsetCounts.DeclarationLines history) {
      this.history = history;
    }

    @Override
    public int lineThen(RecordedFile file, int builtLine) {
      return history.lineThen(file, builtLine);
    }

    @Override
    public int builtLine(SourceFunction function) {
      RecordedFile file = DebugInfos.recorded(Objects.requireNonNull(function.file()));
      Path local = mapper.localOf(file);
      if (local == null) {
        return function.line();
      }
      Supplier<List<RecordedFile>> spellings = () -> mapper.spellingsOf(local, local);
      FunctionOutline text = builtText(local, spellings).text().outline();
      return linesOf(local, spellings)
          .moved(
              new Place(file, function.line()),
              line -> DeclaredLine.of(function.name(), line, text));
    }
  }
}
