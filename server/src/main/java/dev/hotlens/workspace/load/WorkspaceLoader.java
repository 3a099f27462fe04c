package dev.hotlens.workspace.load;

import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Failures;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.protocol.Settings;
import dev.hotlens.vcs.History;
import dev.hotlens.workspace.settings.Options;
import dev.hotlens.workspace.settings.SettingsReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One load of a folder: its settings, then its profiles, keeping what an earlier load has read. */
public final class WorkspaceLoader {
  /** The notices of a profile whose binary gives it no lines. */
  private static final Set<String> WRONG_BUILD = Set.of("heat.noCoverageMapping", "heat.noProbes");

  private final Path root;
  private final Snapshot previous;
  private final Settings overrides;

  private final NamedFiles files;
  private final List<Notice> notices = new ArrayList<>();
  private final ProfileChoice choice;
  private final LoadMode mode;
  private final History history;
  private final String head;
  private Options options;
  private Map<String, String> fileSettings;

  private WorkspaceLoader(Snapshot previous, Settings overrides, LoadMode mode, Monitor monitor) {
    this.root = previous.root();
    this.previous = previous;
    this.overrides = overrides;
    this.mode = mode;

    options = previous.options();
    fileSettings = previous.fileSettings();
    Watch watch = previous.inputs().reusable() ? previous.inputs().watch().next() : new Watch();
    files = new NamedFiles(root, previous.environment().home(), watch, monitor);
    choice = new ProfileChoice(previous, files, mode, notices);
    history = new History(root, previous.environment());
    watch.stamps.note(history.headFiles());
    head = history.headFiles().stream().map(FileStamps::of).collect(Collectors.joining());
  }

  /**
   * Bad input is a notice of the result, which then has the profiles of {@code previous}.
   *
   * @param overrides what the editor or the flags set
   */
  public static Snapshot load(Snapshot previous, Settings overrides, Monitor monitor) {
    return load(previous, overrides, LoadMode.ONCE, monitor);
  }

  public static Snapshot load(
      Snapshot previous, Settings overrides, LoadMode mode, Monitor monitor) {
    return new WorkspaceLoader(previous, overrides, mode, monitor).load();
  }

  private Snapshot load() {
    List<LoadedProfile> profiles = previous.profiles();
    LoadedProfile baseline = previous.baseline();
    boolean failed = true;
    try {
      options = new Options(readSettings().overriddenBy(overrides));
      notices.addAll(SettingsCheck.of(options, files));
      notices.addAll(history.notices(options.revision()));
      var reader = new ProfileReader(previous, options, files, history, head);
      List<Path> binaries = files.binaries("binaries", options.binaries());
      profiles = loadProfiles(reader, binaries);
      failed = false;
      baseline = null;
      baseline =
          new BaselineChoice(previous, options, files, mode, notices)
              .load(profiles, paths -> readBaseline(paths, reader, binaries));
    } catch (BadInputException | OutOfMemoryError e) {
      notices.add(Failures.describe(e));
    }
    if (!files.watch().searchedAll()) {
      notices.add(
          0,
          Notice.warning("workspace.searchStopped")
              .with("root", root)
              .with("limit", TreeWalk.MAX_ENTRIES));
    }
    var outcome = new Snapshot.Outcome(List.copyOf(notices), failed, List.copyOf(choice.awaited()));
    var inputs = new Snapshot.Inputs(files.watch(), head, fileSettings, true);
    return new Snapshot(
        new Snapshot.Load(root, previous.environment(), options, outcome, inputs),
        profiles,
        baseline);
  }

  private Settings readSettings() {
    Path file = root.resolve(SettingsReader.FILE_NAME);
    files.watch().stamps.note(List.of(file));
    if (!Files.isDirectory(root)) {
      files.watch().stamps.note(List.of(root));
      throw new BadInputException(
          root.toString(), "it is not a folder", "Name the top of the source tree");
    }
    SettingsReader.Result read =
        Files.exists(file) ? SettingsReader.readFile(file) : SettingsReader.Result.NOTHING;
    notices.addAll(read.notices());
    fileSettings = read.written();
    return read.settings();
  }

  private List<LoadedProfile> loadProfiles(ProfileReader reader, List<Path> binaries) {
    List<Path> paths =
        options.profiles().isEmpty()
            ? choice.discover()
            : files.profiles("profiles", options.profiles());
    List<LoadedProfile> loaded = new ArrayList<>();
    try {
      choice
          .byKind(paths)
          .forEach((kind, own) -> loaded.add(pair(reader, kind.loader(), own, binaries)));
    } catch (BadInputException e) {
      if (paths.stream()
          .noneMatch(path -> !choice.awaited().contains(path) && choice.awaitWriter(path))) {
        throw e;
      }
    }
    loaded.forEach(profile -> tellChoice(profile, binaries));
    return choice.awaited().isEmpty() ? loaded : withAwaited(loaded, paths, reader);
  }

  /** Until a file is written, the counts that it held stay, and in their place among the others. */
  private List<LoadedProfile> withAwaited(
      List<LoadedProfile> loaded, List<Path> paths, ProfileReader reader) {
    Map<ProfileKind, LoadedProfile> all = new LinkedHashMap<>();
    loaded.forEach(profile -> all.put(profile.kind(), profile));
    for (LoadedProfile old : previous.profiles()) {
      if (loaded.isEmpty() || old.paths().stream().anyMatch(choice.awaited()::contains)) {
        all.putIfAbsent(old.kind(), reader.keep(old, old.spec()));
      }
    }
    return all.values().stream()
        .sorted(Comparator.comparingInt(profile -> paths.indexOf(profile.paths().get(0))))
        .toList();
  }

  /**
   * The binaries of the settings file go with its own profiles. If they give no lines to a profile
   * that was chosen elsewhere, one that does is looked for.
   */
  private LoadedProfile pair(
      ProfileReader reader, ProfileLoader loader, List<Path> profiles, List<Path> binaries) {
    ProfileSpec pinned = reader.specOf(profiles, binaries, options.revision());
    if (binaries.isEmpty()) {
      return reader.read(loader, pinned);
    }
    ProfileSpec free = reader.specOf(profiles, List.of(), options.revision());
    boolean mayLook = overrides.profiles() != null && overrides.binaries() == null;
    boolean looked =
        mayLook
            && options.binaries().equals(previous.options().binaries())
            && reader.alreadyRead(free) != null;
    LoadedProfile profile = reader.read(loader, looked ? free : pinned);
    if (mayLook && lacksLines(profile)) {
      try {
        LoadedProfile other = reader.read(loader, free);
        profile = lacksLines(other) ? profile : other;
      } catch (BadInputException noneFits) {
        // The pinned binary still gives its functions.
      }
    }
    if (profile.spec().binaries().isEmpty()) {
      notices.add(
          Notice.info("workspace.pinPassedOver")
              .with("pinned", namesOf(binaries))
              .with("binaries", namesOf(profile.programs())));
    } else if (lacksLines(profile)) {
      notices.add(Notice.warning("workspace.binaryPinned").with("pinned", namesOf(binaries)));
    }
    return profile;
  }

  private static boolean lacksLines(LoadedProfile profile) {
    return profile.notices().stream().anyMatch(notice -> WRONG_BUILD.contains(notice.code()));
  }

  private @Nullable LoadedProfile readBaseline(
      List<Path> paths, ProfileReader reader, List<Path> activeBinaries) {
    boolean ownBuild = !options.baselineBinaries().isEmpty();
    List<Path> binaries =
        ownBuild ? files.binaries("baselineBinaries", options.baselineBinaries()) : activeBinaries;
    String revision = ownBuild ? null : options.revision();
    return choice.byKind(paths).entrySet().stream()
        .findFirst()
        .map(
            kind ->
                reader.read(
                    kind.getKey().loader(), reader.specOf(kind.getValue(), binaries, revision)))
        .orElse(previous.baseline());
  }

  private void tellChoice(LoadedProfile profile, List<Path> namedBinaries) {
    boolean discovered = options.profiles().isEmpty();
    if (discovered || namedBinaries.isEmpty()) {
      boolean ofSeveral =
          discovered
              && files.watch().search(root, files.monitor()).profiles().size()
                  > profile.paths().size();
      notices.add(
          (ofSeveral ? Notice.info("workspace.usingNewest") : Notice.info("workspace.using"))
              .with("with", profile.programs().isEmpty() ? "" : ofSeveral ? ", with " : " with ")
              .with("profiles", namesOf(profile.paths()))
              .with("binaries", namesOf(profile.programs())));
    }
  }

  private String namesOf(List<Path> paths) {
    String shown =
        paths.stream()
            .limit(3)
            .map(file -> LocalFiles.nameOf(root, file))
            .collect(Collectors.joining(", "));
    return paths.size() > 3 ? shown + " and " + (paths.size() - 3) + " more" : shown;
  }
}
