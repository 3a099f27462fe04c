package dev.hotlens.workspace.load;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.heat.loaders.ProfileLoaders;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Failures;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Folders;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.perf.Selection;
import dev.hotlens.protocol.Settings;
import dev.hotlens.vcs.History;
import dev.hotlens.workspace.locate.LocalHeat;
import dev.hotlens.workspace.locate.TextSearch;
import dev.hotlens.workspace.settings.Options;
import dev.hotlens.workspace.settings.SettingsReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One load of a folder: its settings, then its profiles, keeping what an earlier load has read. */
public final class WorkspaceLoader {
  private final Path root;
  private final Snapshot previous;
  private final Monitor monitor;
  private final FileStamps stamps = new FileStamps();
  private final List<Notice> notices = new ArrayList<>();
  private final History history;
  private final String head;
  private final Lazy<Discovery> discovery;
  private Options options;

  private WorkspaceLoader(Snapshot previous, Monitor monitor) {
    this.root = previous.root();
    this.previous = previous;
    this.monitor = monitor;
    options = previous.options();
    history = new History(root, previous.environment());
    stamps.note(history.headFiles());
    head = history.headFiles().stream().map(FileStamps::of).collect(Collectors.joining());
    discovery = new Lazy<>(this::search);
  }

  /**
   * Bad input is a notice of the result, which then has the profiles of {@code previous}.
   *
   * @param overrides what the editor or the flags set
   */
  public static Snapshot load(Snapshot previous, Settings overrides, Monitor monitor) {
    return new WorkspaceLoader(previous, monitor).load(overrides);
  }

  private Snapshot load(Settings overrides) {
    List<LoadedProfile> profiles = previous.profiles();
    LoadedProfile baseline = previous.baseline();
    try {
      options = new Options(readSettings().overriddenBy(overrides));
      List<Path> binaries =
          Globs.expand(
              root,
              previous.environment().home(),
              "binaries",
              options.binaries(),
              this::binariesIn,
              stamps,
              monitor);
      profiles =
          loadAll(
              options.profiles().isEmpty()
                  ? discover()
                  : profilesNamed("profiles", options.profiles()),
              binaries);
      tellChoices(profiles, binaries);
      baseline = null;
      if (!options.baseline().isEmpty()) {
        baseline = loadAll(profilesNamed("baseline", options.baseline()), binaries).get(0);
      }
    } catch (BadInputException | OutOfMemoryError e) {
      notices.add(Failures.describe(e));
    }
    var inputs = new Snapshot.Inputs(stamps, head, true);
    return new Snapshot(
        new Snapshot.Load(root, previous.environment(), options, List.copyOf(notices), inputs),
        profiles,
        baseline);
  }

  private Settings readSettings() {
    Path file = root.resolve(SettingsReader.FILE_NAME);
    stamps.note(List.of(file));
    if (!Files.isDirectory(root)) {
      throw new BadInputException(
          root.toString(), "it is not a folder", "Name the top of the source tree");
    }
    if (!Files.exists(file)) {
      return Settings.NONE;
    }
    SettingsReader.Result read = SettingsReader.readFile(file);
    notices.addAll(read.notices());
    return read.settings();
  }

  private Discovery search() {
    stamps.note(List.of(root));
    Discovery found = Discovery.search(root, monitor);
    stamps.note(
        Stream.concat(found.profiles().stream().limit(20), found.binaries().stream().limit(20))
            .map(each -> requireNonNull(each.path().getParent()))
            .toList());
    if (!found.isComplete()) {
      notices.add(
          Notice.warning("workspace.searchStopped")
              .with("root", root)
              .with("limit", TreeWalk.MAX_ENTRIES));
    }
    return found;
  }

  private List<Path> discover() {
    List<Path> chosen = discovery.get().choice();
    stamps.note(chosen);
    return chosen;
  }

  private List<Path> profilesNamed(String key, List<String> entries) {
    return Globs.expand(
        root,
        previous.environment().home(),
        key,
        entries,
        folder -> Discovery.search(folder, monitor).choice(),
        stamps,
        monitor);
  }

  private List<Path> binariesIn(Path folder) {
    List<Path> bundled = Folders.list(folder.resolve("Contents/Resources/DWARF"));
    return bundled.isEmpty()
        ? Discovery.search(folder, monitor).binaries().stream()
            .map(Discovery.Candidate::path)
            .toList()
        : bundled;
  }

  private List<LoadedProfile> loadAll(List<Path> paths, List<Path> binaries) {
    Map<ProfileLoaders.Recognised, List<Path>> byKind = new LinkedHashMap<>();
    List<Notice> empty = new ArrayList<>();
    for (Path path : paths) {
      ProfileLoaders.Recognised kind = ProfileLoaders.recognise(path);
      if (kind == null) {
        empty.add(Notice.warning("io.emptyFile").with("file", path));
      } else {
        byKind.computeIfAbsent(kind, key -> new ArrayList<>()).add(path);
      }
    }
    if (byKind.isEmpty() && !paths.isEmpty()) {
      throw ProfileFormat.EMPTY.mismatch(paths.get(0).toString(), "a profile");
    }
    notices.addAll(empty);
    List<LoadedProfile> loaded = new ArrayList<>();
    byKind.forEach((kind, own) -> loaded.add(load(kind.loader(), specOf(own, binaries))));
    return loaded;
  }

  private ProfileSpec specOf(List<Path> files, List<Path> binaries) {
    List<Path> debugPaths =
        options.debugPaths().stream()
            .map(path -> requireNonNullElse(LocalFiles.resolve(root, path), root))
            .toList();
    var selection =
        new Selection(options.perfEvent(), options.perfProcesses(), options.perfThreads());
    return new ProfileSpec(
        files,
        binaries,
        options.revision(),
        new HeatOptions(
            debugPaths,
            options.symbolListCutoff(),
            options.sampleAccurate(),
            selection,
            previous.environment()));
  }

  private LoadedProfile load(ProfileLoader loader, ProfileSpec spec) {
    LoadedProfile old = alreadyRead(spec);
    if (old != null) {
      stamps.addAll(old.stamps);
      boolean samePlaces =
          head.equals(previous.inputs().head())
              && options.pathMap().equals(previous.options().pathMap())
              && Objects.equals(spec.revision(), old.spec().revision());
      return samePlaces
          ? new LoadedProfile(spec, old.stamps, old.local, scaleOf(old.source()), old.replayed)
          : place(spec, old.stamps, old.source());
    }
    var read = new FileStamps();
    read.note(spec.files());
    read.note(spec.binaries());
    Supplier<List<Path>> found =
        () -> discovery.get().binaries().stream().map(Discovery.Candidate::path).toList();
    var binaries =
        new BinarySupply(root, spec.binaries(), found, spec.options().debugPaths(), read, monitor);
    monitor.progress("Reading " + spec.files().get(0).getFileName(), 0, 0);
    try {
      return place(spec, read, loader.load(spec.files(), binaries, spec.options(), monitor));
    } finally {
      stamps.addAll(read);
    }
  }

  /** A profile of the previous load that has the same counts; null if there is none. */
  private @Nullable LoadedProfile alreadyRead(ProfileSpec spec) {
    return Stream.concat(previous.profiles().stream(), Stream.ofNullable(previous.baseline()))
        .filter(
            old ->
                previous.inputs().reusable()
                    && old.spec().readsTheSame(spec)
                    && !old.stamps.anyChanged())
        .findFirst()
        .orElse(null);
  }

  private LoadedProfile place(ProfileSpec spec, FileStamps read, HeatSource source) {
    var texts =
        new TextSearch(root, history, previous.environment().cache(), spec.revision(), source);
    var local = new LocalHeat(root, source, options.pathMap(), history, texts);
    return new LoadedProfile(spec, read, local, scaleOf(source), Map.of());
  }

  private HeatScale scaleOf(HeatSource source) {
    return new HeatScale(
        source.info(), options.hotCutoff(), options.coldCutoff(), options.perfHotPercent());
  }

  private void tellChoices(List<LoadedProfile> profiles, List<Path> namedBinaries) {
    for (LoadedProfile profile : profiles) {
      int others =
          options.profiles().isEmpty()
              ? discovery.get().profiles().size() - profile.paths().size()
              : 0;
      if (options.profiles().isEmpty() || namedBinaries.isEmpty()) {
        notices.add(
            (others > 0 ? Notice.info("workspace.usingNewest") : Notice.info("workspace.using"))
                .with("profiles", namesOf(profile.paths()))
                .with("binaries", namesOf(profile.programs())));
      }
    }
  }

  private String namesOf(List<Path> files) {
    String shown =
        files.stream()
            .limit(3)
            .map(file -> LocalFiles.nameOf(root, file))
            .collect(Collectors.joining(", "));
    return files.size() > 3 ? shown + " and " + (files.size() - 3) + " more" : shown;
  }
}
