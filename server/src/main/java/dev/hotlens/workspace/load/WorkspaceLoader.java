package dev.hotlens.workspace.load;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileKind;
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
import dev.hotlens.protocol.Settings;
import dev.hotlens.vcs.History;
import dev.hotlens.workspace.locate.LocalHeat;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.settings.Options;
import dev.hotlens.workspace.settings.SettingsReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    history = new History(root);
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
          Globs.expand(root, "binaries", options.binaries(), this::binariesIn, stamps, monitor);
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
    return new Snapshot(
        new Snapshot.Inputs(root, options, List.copyOf(notices), stamps, head, true),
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
        root, key, entries, folder -> Discovery.search(folder, monitor).choice(), stamps, monitor);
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
    Map<ProfileKind, List<Path>> byKind = new LinkedHashMap<>();
    List<Notice> empty = new ArrayList<>();
    for (Path path : paths) {
      ProfileKind kind = SourceLoader.kindOf(path);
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
    byKind.forEach((kind, own) -> loaded.add(loadKind(kind, own, binaries)));
    return loaded;
  }

  private LoadedProfile loadKind(ProfileKind kind, List<Path> paths, List<Path> binaries) {
    var wanted =
        new HeatOptions(
            options.debugPaths().stream()
                .map(path -> requireNonNullElse(LocalFiles.resolve(root, path), root))
                .toList(),
            options.symbolListCutoff(),
            options.sampleAccurate(),
            options.perfEvent(),
            options.perfProcesses(),
            options.perfThreads());
    for (LoadedProfile old :
        Stream.concat(previous.profiles().stream(), Stream.ofNullable(previous.baseline()))
            .toList()) {
      LoadedProfile.Origin origin = old.origin;
      if (previous.inputs.reusable()
          && origin.paths().equals(paths)
          && origin.namedBinaries().equals(binaries)
          && origin.options().equals(wanted)
          && !origin.stamps().anyChanged()) {
        stamps.addAll(origin.stamps());
        boolean samePlaces =
            head.equals(previous.inputs.head())
                && options.pathMap().equals(previous.options().pathMap())
                && Objects.equals(options.revision(), previous.options().revision());
        return samePlaces
            ? place(origin, old.local, old.replayed)
            : place(origin, new LocalHeat(root, old.source(), options, history), Map.of());
      }
    }
    var origin = new LoadedProfile.Origin(paths, binaries, wanted, new FileStamps());
    origin.stamps().note(paths);
    origin.stamps().note(binaries);
    try {
      HeatSource source =
          new SourceLoader(root, binaries, wanted, discovery, origin.stamps(), monitor)
              .load(kind, paths);
      return place(origin, new LocalHeat(root, source, options, history), Map.of());
    } finally {
      stamps.addAll(origin.stamps());
    }
  }

  private LoadedProfile place(
      LoadedProfile.Origin origin, LocalHeat local, Map<Path, ProfiledFile> replayed) {
    return new LoadedProfile(
        origin,
        local,
        new HeatScale(
            local.source().info(),
            options.hotCutoff(),
            options.coldCutoff(),
            options.perfHotPercent()),
        replayed);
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
                .with("binaries", namesOf(profile.binaries())));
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
