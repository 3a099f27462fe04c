package dev.hotlens.workspace.load;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.CoverageMapping;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.instr.CounterHeat;
import dev.hotlens.heat.instr.CoverageHeat;
import dev.hotlens.heat.perf.PerfHeat;
import dev.hotlens.heat.sample.SampleHeat;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.instr.InstrFacts;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.StoredRecord;
import dev.hotlens.profile.sample.Trait;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads profiles of one kind and joins them to binaries, named or found. */
final class SourceLoader {
  private final Path root;
  private final List<Path> named;
  private final HeatOptions options;
  private final Supplier<Discovery> discovery;
  private final FileStamps stamps;
  private final Monitor monitor;
  private final Lazy<List<Binary>> offered = new Lazy<>(this::openBinaries);

  /**
   * @param named the binaries that the user listed; if none, they are searched for
   */
  SourceLoader(
      Path root,
      List<Path> named,
      HeatOptions options,
      Supplier<Discovery> discovery,
      FileStamps stamps,
      Monitor monitor) {
    this.root = root;
    this.named = named;
    this.options = options;
    this.discovery = discovery;
    this.stamps = stamps;
    this.monitor = monitor;
  }

  /** Throws for a file that is no profile. An empty file has no kind, and gives null. */
  static @Nullable ProfileKind kindOf(Path path) {
    InputFile file = InputFile.open(path);
    ProfileFormat format = ProfileFormat.of(file);
    return switch (format.family()) {
      case SAMPLE -> ProfileKind.SAMPLE;
      case PERF -> ProfileKind.PERF;
      case INSTRUMENTATION -> InstrFlag.isIr(file, format) ? ProfileKind.IR : ProfileKind.FRONTEND;
      case FOREIGN -> {
        if (format != ProfileFormat.EMPTY) {
          throw format.mismatch(file.name(), "a profile");
        }
        yield null;
      }
    };
  }

  HeatSource load(ProfileKind kind, List<Path> paths) {
    monitor.progress("Reading " + paths.get(0).getFileName(), 0, 0);
    return switch (kind) {
      case SAMPLE -> loadSamples(paths);
      case FRONTEND, IR -> loadCounters(paths);
      case PERF -> loadRecordings(paths);
    };
  }

  private HeatSource loadSamples(List<Path> paths) {
    var input = new Lazy<>(() -> SampleHeat.Input.read(paths, monitor));
    var debug =
        new Lazy<>(
            () ->
                new DebugInfos(
                    watched(
                        named.isEmpty()
                            ? pairSamples(input.get().profile(), paths.get(0))
                            : describable(offered.get()))));
    List<Supplier<?>> halves = List.of(input, debug);
    Parallel.forEach(
        halves.size(),
        monitor,
        () ->
            half -> {
              var unused = halves.get(half).get();
            });
    return new SampleHeat(input.get(), debug.get(), options);
  }

  private List<Binary> pairSamples(SampleProfile profile, Path path) {
    Set<Long> names =
        profile.records().stream()
            .filter(record -> record.total() != 0)
            .sorted(StoredRecord.HOTTEST_FIRST)
            .map(record -> record.key().leaf())
            .distinct()
            .limit(BinaryPairing.NAMES)
            .map(name -> name.isHashed() ? name.guid() : Md5.guid(Suffixes.stem(name.toString())))
            .collect(Collectors.toSet());
    Comparator<Binary> preference =
        Comparator.comparing((Binary binary) -> !binary.hasDebugInfo())
            .thenComparing(binary -> binary.hasProbes() != profile.is(Trait.PROBE_BASED))
            .thenComparing(InstrumentedNames::isInstrumented);
    return orNone(
        BinaryPairing.byNames(offered.get(), names, path, preference, monitor),
        path,
        "a build of the profiled source with -g");
  }

  private HeatSource loadCounters(List<Path> paths) {
    InstrProfile profile =
        InstrProfile.read(paths, new BinaryCorrelator(offered, monitor), monitor);
    boolean isIr = profile.is(InstrFlag.IR);
    List<Binary> writers = BinaryPairing.byBuildId(offered.get(), profile.binaryIds()::contains);
    boolean usable =
        !writers.isEmpty()
            && writers.stream()
                .anyMatch(binary -> binary.hasDebugInfo() || CoverageMapping.isIn(binary));
    List<Binary> chosen = usable ? writers : offered.get();
    if (!usable && named.isEmpty()) {
      Set<Long> names =
          InstrFacts.hottest(profile, BinaryPairing.NAMES).stream()
              .map(record -> Md5.guid(Suffixes.stem(InstrName.of(record.name()).linkageName())))
              .collect(Collectors.toSet());
      Comparator<Binary> preference =
          Comparator.comparing((Binary binary) -> !isIr && !CoverageMapping.isIn(binary))
              .thenComparing(binary -> !binary.hasDebugInfo())
              .thenComparing(binary -> isIr != InstrumentedNames.countsIr(binary));
      chosen =
          orNone(
              BinaryPairing.byNames(chosen, names, paths.get(0), preference, monitor),
              paths.get(0),
              isIr ? "the instrumented binary, built with -g" : "the binary that wrote it");
    }
    List<Binary> mapped = chosen.stream().filter(CoverageMapping::isIn).toList();
    if (!isIr && !mapped.isEmpty()) {
      return new CoverageHeat(profile, watched(mapped), monitor);
    }
    if (!isIr && chosen.stream().noneMatch(Binary::hasDebugInfo)) {
      throw new BadInputException(
          chosen.get(0).file().name(),
          "it has neither a coverage mapping nor debug info",
          "Name the binary that wrote the profile, built with -fcoverage-mapping");
    }
    return new CounterHeat(profile, new DebugInfos(watched(describable(chosen))));
  }

  private HeatSource loadRecordings(List<Path> paths) {
    List<Path> binaries = named;
    if (binaries.isEmpty()) {
      List<MappedFile> moved =
          paths.stream()
              .flatMap(path -> Recording.binaries(InputFile.open(path)).stream())
              .filter(file -> (!file.isSystem() || file.isKernel()) && !isAtItsPath(file))
              .toList();
      // Only the kernel is missing from nearly every recording, which is no reason to search.
      List<Binary> found =
          moved.stream().allMatch(MappedFile::isKernel) ? List.of() : offered.get();
      binaries =
          Stream.concat(
                  BinaryPairing.byBuildId(
                      found, id -> moved.stream().anyMatch(file -> file.hasBuildId(id)))
                      .stream(),
                  moved.stream()
                      .filter(file -> file.buildId() == null)
                      .flatMap(
                          file ->
                              found.stream()
                                  .filter(binary -> file.isNamedLike(binary.file().path()))
                                  .limit(1)))
              .map(binary -> binary.file().path())
              .distinct()
              .toList();
    }
    stamps.note(binaries);
    HeatSource heat = PerfHeat.load(paths, binaries, options, monitor);
    stamps.note(heat.info().binaries());
    return heat;
  }

  /** Whether the workspace has the very file that was mapped where the recording says. */
  private boolean isAtItsPath(MappedFile file) {
    Path path = LocalFiles.resolve(root, file.path());
    try {
      return path != null
          && LocalFiles.canonical(root, path).startsWith(root)
          && (file.buildId() == null
              ? Files.exists(path)
              : file.hasBuildId(Binary.open(InputFile.open(path), List.of()).buildId()));
    } catch (BadInputException absent) {
      return false;
    }
  }

  private List<Binary> openBinaries() {
    if (named.isEmpty()) {
      return BinaryPairing.open(discovery.get().binaries(), options.debugPaths());
    }
    List<Binary> binaries = new ArrayList<>();
    for (Path path : named) {
      InputFile file = InputFile.open(path);
      ProfileFormat format = ProfileFormat.of(file);
      if (format.family() != ProfileFormat.Family.FOREIGN) {
        throw format.mismatch(
            file.name(), "a binary", "Name it as a profile, and the executable as the binary");
      }
      binaries.addAll(Binary.openAll(file, options.debugPaths()));
    }
    return binaries;
  }

  /**
   * A list may serve several profiles, so one without debug info is no error while another has it.
   */
  private static List<Binary> describable(List<Binary> binaries) {
    List<Binary> described = binaries.stream().filter(Binary::hasDebugInfo).toList();
    return described.isEmpty() ? binaries : described;
  }

  private List<Binary> watched(List<Binary> binaries) {
    for (Binary binary : binaries) {
      stamps.note(List.of(binary.file().path()));
      stamps.note(binary.dependencies());
    }
    return binaries;
  }

  private List<Binary> orNone(List<Binary> binaries, Path profile, String wanted) {
    if (binaries.isEmpty()) {
      throw new BadInputException(
          Notice.error("workspace.noBinaryFits")
              .with("file", profile)
              .with("root", root)
              .with("wanted", wanted));
    }
    return binaries;
  }
}
