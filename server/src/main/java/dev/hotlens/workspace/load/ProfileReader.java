package dev.hotlens.workspace.load;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Selection;
import dev.hotlens.vcs.History;
import dev.hotlens.workspace.locate.LocalHeat;
import dev.hotlens.workspace.locate.TextSearch;
import dev.hotlens.workspace.runs.KeptRun;
import dev.hotlens.workspace.runs.Repeat;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a profile and places it, or keeps as much of that from the previous load as still holds.
 */
final class ProfileReader {
  private final Snapshot previous;
  private final Options options;
  private final NamedFiles files;
  private final History history;
  private final String head;

  ProfileReader(
      Snapshot previous, Options options, NamedFiles files, History history, String head) {
    this.previous = previous;
    this.options = options;
    this.files = files;
    this.history = history;
    this.head = head;
  }

  ProfileSpec specOf(List<Path> profiles, List<Path> binaries, @Nullable String revision) {
    List<Path> debugPaths = options.debugPaths().stream().map(this::resolve).toList();
    var selection =
        new Selection(options.perfEvent(), options.perfProcesses(), options.perfThreads());
    // A kept run has its own build, whatever has been built since.
    KeptRun run = KeptRun.of(profiles);
    return new ProfileSpec(
        profiles,
        run == null || run.binaries().isEmpty() ? binaries : run.binaries(),
        run == null ? revision : null,
        new HeatOptions(
            debugPaths,
            options.symbolListCutoff(),
            options.sampleAccurate(),
            selection,
            previous.environment()),
        run);
  }

  LoadedProfile read(ProfileLoader loader, ProfileSpec spec) {
    LoadedProfile old = alreadyRead(spec);
    if (old != null) {
      files.watch().stamps.addAll(old.inputs.stamps);
      return keep(old, spec);
    }
    var inputs = new LoadedProfile.Inputs();
    inputs.stamps.note(spec.files());
    inputs.stamps.note(spec.binaries());
    inputs.repeats = Repeat.othersOf(spec, files.root());
    Supplier<List<Path>> found =
        () -> {
          inputs.binariesFound = binariesHere();
          return binariesHere().stream().map(Discovery.Candidate::path).toList();
        };
    Monitor monitor = files.monitor();
    var binaries =
        new BinarySupply(
            files.root(),
            spec.binaries(),
            found,
            spec.options().debugPaths(),
            inputs.stamps,
            monitor);
    monitor.progress("Reading " + spec.files().get(0).getFileName(), 0, 0);
    try {
      return place(spec, inputs, loader.load(spec.files(), binaries, spec.options(), monitor));
    } finally {
      files.watch().stamps.addAll(inputs.stamps);
    }
  }

  /** The same counts, under today's settings. */
  LoadedProfile keep(LoadedProfile old, ProfileSpec spec) {
    boolean samePlaces =
        head.equals(previous.inputs().head())
            && options.pathMap().equals(previous.options().pathMap())
            && Objects.equals(spec.revision(), old.spec().revision())
            && !mappedPathAppeared();
    return samePlaces
        ? new LoadedProfile(spec, old.inputs, old.local, scaleOf(old.source()), old.replayed)
        : place(spec, old.inputs, old.source());
  }

  private boolean mappedPathAppeared() {
    return previous.notices().stream()
        .anyMatch(
            notice ->
                notice.code().equals("workspace.noMappedPath")
                    && Files.exists(resolve(String.valueOf(notice.fields().get("path")))));
  }

  /** A profile of the previous load that has the same counts; null if there is none. */
  @Nullable LoadedProfile alreadyRead(ProfileSpec spec) {
    return Stream.concat(previous.profiles().stream(), Stream.ofNullable(previous.baseline()))
        .filter(old -> previous.inputs().reusable() && old.spec().readsTheSame(spec))
        .filter(old -> !old.inputs.stamps.anyChanged() && !mayPairBetter(old))
        .findFirst()
        .orElse(null);
  }

  /**
   * Whether the profile lacked something, and the binaries that it could choose from have changed.
   */
  private boolean mayPairBetter(LoadedProfile old) {
    return old.inputs.binariesFound != null
        && old.notices().stream().anyMatch(notice -> notice.severity() != Notice.Severity.INFO)
        && !binariesHere().equals(old.inputs.binariesFound);
  }

  private List<Discovery.Candidate> binariesHere() {
    return files.watch().search(files.root(), files.monitor()).binaries();
  }

  private LoadedProfile place(ProfileSpec spec, LoadedProfile.Inputs inputs, HeatSource source) {
    Path root = files.root();
    var texts =
        new TextSearch(root, history, previous.environment().cache(), spec.revision(), source);
    KeptRun run = spec.run();
    var local =
        new LocalHeat(
            root,
            source,
            mappedPaths(),
            history,
            run == null ? texts : texts.preferring(run::textOf));
    return new LoadedProfile(spec, inputs, local, scaleOf(source), Map.of());
  }

  private Map<String, String> mappedPaths() {
    Map<String, String> resolved = new LinkedHashMap<>();
    options
        .pathMap()
        .forEach((recorded, local) -> resolved.put(recorded, resolve(local).toString()));
    return resolved;
  }

  private Path resolve(String entry) {
    return requireNonNullElse(files.resolve(entry), files.root());
  }

  private HeatScale scaleOf(HeatSource source) {
    return new HeatScale(
        source.info(), options.hotCutoff(), options.coldCutoff(), options.perfHotPercent());
  }
}
