package dev.hotlens.heat.instr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.CoverageMapping;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.binary.coverage.MappedFunction;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.Losses;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileChangedException;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.NameChunks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * A front-end profile on the regions of a coverage mapping. DWARF, if there is any, adds names and
 * MD5s.
 */
public final class CoverageHeat implements HeatSource {
  private static final Notice UNMAPPED = Notice.info("heat.notInMapping");

  private final InstrProfile profile;
  private final RecordSums sums;
  private final List<Binary> binaries;
  private final Map<String, List<MappedFunction>> byPath = new LinkedHashMap<>();
  private final Map<String, List<String>> pathsByBaseName = new HashMap<>();
  private final Map<Long, List<MappedFunction>> byName = new HashMap<>();
  private final Lazy<LongObjectHashMap<byte[]>> compiledNames = new Lazy<>(this::readNames);
  private final Lazy<Optional<DebugInfos>> debug = new Lazy<>(this::openDebugInfo);
  private final int version;
  private final ProfileInfo info;

  public CoverageHeat(InstrProfile profile, List<Binary> binaries, Monitor monitor) {
    this.profile = profile;
    this.sums = new RecordSums(profile);
    this.binaries = binaries;
    int newest = 0;
    for (Binary binary : binaries) {
      CoverageMapping mapping = CoverageMapping.read(binary, monitor);
      newest = Math.max(newest, mapping.version());
      mapping.functions().forEach(this::index);
    }
    version = newest;
    byPath
        .keySet()
        .forEach(
            path ->
                pathsByBaseName
                    .computeIfAbsent(
                        new RecordedFile(path, null).baseName(), key -> new ArrayList<>())
                    .add(path));
    info = Counters.describe(profile, HeatSummary.of(profile, byName), binaries, List.of());
  }

  /** Binaries that share a library or a header share its counters too. */
  private void index(MappedFunction function) {
    List<MappedFunction> namesakes =
        byName.computeIfAbsent(function.nameHash(), key -> new ArrayList<>(1));
    List<String> files = function.files();
    if (namesakes.stream()
        .noneMatch(known -> known.hash() == function.hash() && known.files().equals(files))) {
      namesakes.add(function);
      new LinkedHashSet<>(files)
          .forEach(path -> byPath.computeIfAbsent(path, key -> new ArrayList<>()).add(function));
    }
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
    return pathsByBaseName.getOrDefault(baseName, List.of()).stream().map(this::recorded).toList();
  }

  @Override
  public List<RecordedFile> allFiles(Monitor monitor) {
    return byPath.keySet().stream().map(this::recorded).toList();
  }

  private RecordedFile recorded(String path) {
    return describedAs(path).stream()
        .filter(file -> file.md5() != null)
        .map(file -> new RecordedFile(path, file.md5()))
        .findFirst()
        .orElse(new RecordedFile(path, null));
  }

  /** -fdebug-prefix-map renames files in DWARF alone, so a path's only namesake there is itself. */
  private List<RecordedFile> describedAs(String path) {
    String baseName = new RecordedFile(path, null).baseName();
    List<RecordedFile> namesakes =
        debug.get().map(infos -> infos.filesNamed(baseName)).orElse(List.of());
    List<RecordedFile> same = namesakes.stream().filter(file -> file.path().equals(path)).toList();
    return same.isEmpty()
            && namesakes.size() == 1
            && pathsByBaseName.getOrDefault(baseName, List.of()).size() == 1
        ? namesakes
        : same;
  }

  @Override
  public FileHeat heatOf(List<RecordedFile> spellings) {
    return fileOf(spellings).build();
  }

  @Override
  public Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    return fileOf(spellings).fingerprint();
  }

  private CoverageFileHeat fileOf(List<RecordedFile> spellings) {
    Set<String> paths = new LinkedHashSet<>();
    spellings.forEach(file -> paths.add(file.path()));
    Set<String> seen = new HashSet<>();
    List<CountedFunction> functions =
        paths.stream()
            .flatMap(path -> byPath.getOrDefault(path, List.of()).stream())
            .filter(mapped -> seen.add(mapped.nameHash() + " " + mapped.hash()))
            .map(mapped -> CountedFunction.of(mapped, linkageNameOf(mapped.nameHash()), profile))
            .filter(Objects::nonNull)
            .toList();
    Map<String, Definition> described = new HashMap<>();
    debug
        .get()
        .ifPresent(
            infos ->
                infos
                    .declaredIn(paths.stream().flatMap(path -> describedAs(path).stream()).toList())
                    .definitions()
                    .forEach(each -> described.put(each.function().linkageName(), each)));
    return new CoverageFileHeat(
        paths, functions, described, version, info.measure().isCoverageOnly());
  }

  private String linkageNameOf(long nameHash) {
    String name = profile.nameOf(nameHash);
    byte[] compiled = name == null ? compiledNames.get().get(nameHash) : null;
    return InstrName.of(
            name != null
                ? name
                : compiled != null ? new String(compiled, UTF_8) : Long.toUnsignedString(nameHash))
        .linkageName();
  }

  @Override
  public Attribution attribution(Monitor monitor) {
    var losses = new Losses();
    for (InstrRecord record : profile.records()) {
      List<MappedFunction> namesakes = byName.getOrDefault(record.guid(), List.of());
      Optional<String> path =
          namesakes.stream()
              .filter(mapped -> mapped.hash() == record.hash())
              .flatMap(mapped -> mapped.files().stream())
              .findFirst();
      if (path.isPresent()) {
        losses.place(new RecordedFile(path.get(), null), Counters.sumOf(record));
      } else {
        losses.lose(
            namesakes.isEmpty() ? UNMAPPED : Counters.OTHER_VERSION,
            InstrName.of(record.name()).linkageName(),
            Counters.sumOf(record));
      }
    }
    Attribution found = losses.build();
    return new Attribution(
        found.total(),
        found.files().stream()
            .map(share -> new Attribution.FileShare(recorded(share.file().path()), share.count()))
            .toList(),
        found.losses());
  }

  @Override
  public CompilerUse compilerUse() {
    return new InstrUse(
        profile, binaries, record -> List.copyOf(refsOf(List.of(record.name())).values()));
  }

  @Override
  public CallGraph callGraph() {
    return new IndirectCalls(
        profile,
        function ->
            profile.records().stream()
                .filter(
                    record ->
                        record.name().endsWith(function.linkageName())
                            && InstrName.of(record.name())
                                .linkageName()
                                .equals(function.linkageName()))
                .toList(),
        this::refsOf);
  }

  private Map<String, FunctionRef> refsOf(Collection<String> recordNames) {
    Map<String, String> readable =
        Demangler.demangle(
            recordNames.stream().map(name -> InstrName.of(name).linkageName()).toList());
    Map<String, FunctionRef> refs = new LinkedHashMap<>();
    for (String name : recordNames) {
      String linkageName = InstrName.of(name).linkageName();
      Place body =
          byName.getOrDefault(Md5.guid(name), List.of()).stream()
              .flatMap(mapped -> mapped.regions(null).all().stream())
              .findFirst()
              .map(region -> new Place(recorded(region.file()), region.startLine()))
              .orElse(null);
      refs.put(
          name,
          new FunctionRef(readable.getOrDefault(linkageName, linkageName), linkageName, body));
    }
    return refs;
  }

  private LongObjectHashMap<byte[]> readNames() {
    var names = new LongObjectHashMap<byte[]>();
    binaries.forEach(
        binary ->
            InstrumentedNames.nameSections(binary)
                .forEach(section -> names.putAll(NameChunks.read(section))));
    return names;
  }

  private Optional<DebugInfos> openDebugInfo() {
    try {
      return Optional.of(new DebugInfos(binaries.stream().filter(Binary::hasDebugInfo).toList()));
    } catch (FileChangedException e) {
      throw e;
    } catch (BadInputException unusable) {
      return Optional.empty();
    }
  }

  @Override
  public List<FunctionCount> functionCounts(boolean inlinedApart, Monitor monitor) {
    return CounterFunctions.of(profile.records().stream(), this::refsOf, debug.get());
  }

  @Override
  public OptionalLong executionsOf(String linkageName) {
    return sums.of(linkageName);
  }

  @Override
  public List<ProgramCode> code() {
    return binaries.stream().map(ProgramCode::of).toList();
  }
}
