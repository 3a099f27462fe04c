package dev.hotlens.heat.gcov;

import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.Losses;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.SummaryBuilder;
import dev.hotlens.profile.gcov.GcovFunction;
import dev.hotlens.profile.gcov.GcovLines;
import dev.hotlens.profile.gcov.GcovUnit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The exact line counts of a program that gcc instrumented. */
public final class GcovHeat implements HeatSource {
  private static final CallGraph NO_CALLS = new CallGraph() {};

  private final List<Path> notes;
  private final Map<List<Object>, SummedFunction> functions = new LinkedHashMap<>();

  /** The functions that are declared in a file, or have lines in it. */
  private final Map<String, Set<SummedFunction>> byPath = new LinkedHashMap<>();

  private final Map<String, List<SummedFunction>> byName = new HashMap<>();
  private final ProfileInfo info;

  public GcovHeat(List<GcovUnit> units, List<Path> notes, List<Notice> problems) {
    this.notes = notes;
    units.forEach(unit -> unit.functions().forEach(this::add));
    var summary = new SummaryBuilder();
    for (SummedFunction function : functions.values()) {
      summary.addFunction(function.calls());
      LongStream.of(function.counts()).forEach(summary::addCount);
      byName.computeIfAbsent(function.linkageName, name -> new ArrayList<>(1)).add(function);
    }
    List<Notice> notices = new ArrayList<>(problems);
    int release = units.stream().mapToInt(GcovUnit::release).max().orElse(0);
    if (release > GcovUnit.NEWEST_RELEASE) {
      notices.add(
          Notice.warning("gcov.newerRelease")
              .with("release", release)
              .with("newest", GcovUnit.NEWEST_RELEASE));
    }
    Summary built = summary.build();
    info =
        new ProfileInfo(
            ProfileKind.GCOV,
            Measure.ofCounters(false),
            built,
            built.totalCount(),
            List.of(),
            List.copyOf(notices));
  }

  private void add(GcovFunction copy) {
    GcovFunction.Extent extent = copy.extent();
    SummedFunction function =
        functions.computeIfAbsent(
            List.of(copy.name(), extent.file(), extent.line()), key -> new SummedFunction(copy));
    function.copies.add(copy);
    Stream.concat(Stream.of(extent.file()), copy.lines().keySet().stream())
        .forEach(path -> byPath.computeIfAbsent(path, key -> new LinkedHashSet<>()).add(function));
  }

  @Override
  public ProfileInfo info() {
    return info;
  }

  @Override
  public List<RecordedFile> mainFiles() {
    return allFiles(Monitor.NONE);
  }

  @Override
  public List<RecordedFile> filesNamed(String baseName) {
    return allFiles(Monitor.NONE).stream()
        .filter(file -> file.baseName().equals(baseName))
        .toList();
  }

  @Override
  public List<RecordedFile> allFiles(Monitor monitor) {
    return byPath.keySet().stream().map(path -> new RecordedFile(path, null)).toList();
  }

  @Override
  public FileHeat heatOf(List<RecordedFile> spellings) {
    Set<String> paths = pathsOf(spellings);
    var lines = new LineCounts.Builder();
    GcovLines.of(paths, touching(paths).flatMap(function -> function.copies.stream()).toList())
        .forEach(
            (line, count) -> {
              lines.add(line, count);
              if (count < 0) {
                lines.mark(line, LineCounts.Mark.UNDERFLOWED);
              }
            });
    return new FileHeat(
        lines.build(),
        Declaration.group(declaredIn(paths).map(SummedFunction::heat).toList()),
        line -> List.of(),
        List.of());
  }

  /** One instantiation stands for all that are declared on its line. */
  @Override
  public Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    Set<Integer> lines = new HashSet<>();
    return new Fingerprint(
        declaredIn(pathsOf(spellings))
            .filter(function -> lines.add(function.extent.line()))
            .map(SummedFunction::part)
            .toList());
  }

  @Override
  public Attribution attribution(Monitor monitor) {
    var losses = new Losses();
    functions.values().forEach(function -> losses.place(function.file(), function.sum()));
    return losses.build();
  }

  @Override
  public CallGraph callGraph() {
    return NO_CALLS;
  }

  @Override
  public List<FunctionCount> functionCounts(boolean inlinedApart, Monitor monitor) {
    return functions.values().stream()
        .map(function -> new FunctionCount(function.ref(), function.sum()))
        .toList();
  }

  @Override
  public OptionalLong executionsOf(String linkageName) {
    List<SummedFunction> namesakes = byName.getOrDefault(linkageName, List.of());
    return namesakes.size() == 1 ? OptionalLong.of(namesakes.get(0).sum()) : OptionalLong.empty();
  }

  @Override
  public List<Path> buildFiles() {
    return notes;
  }

  @Override
  public boolean servesLlvm() {
    return false;
  }

  private static Set<String> pathsOf(List<RecordedFile> spellings) {
    return spellings.stream()
        .map(RecordedFile::path)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private Stream<SummedFunction> touching(Set<String> paths) {
    return paths.stream().flatMap(path -> byPath.getOrDefault(path, Set.of()).stream()).distinct();
  }

  private Stream<SummedFunction> declaredIn(Set<String> paths) {
    return touching(paths)
        .filter(function -> paths.contains(function.extent.file()) && function.extent.line() > 0);
  }
}
