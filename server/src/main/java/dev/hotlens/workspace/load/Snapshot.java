package dev.hotlens.workspace.load;

import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is loaded for one folder. It never changes; a reload makes another. */
public final class Snapshot {
  /**
   * What a load read, to tell what a later one must read again.
   *
   * @param head a stamp that changes when git's HEAD moves
   * @param fileSettings what the settings file says, as JSON by key
   * @param reusable false if the user asked for everything to be read again
   */
  record Inputs(Watch watch, String head, Map<String, String> fileSettings, boolean reusable) {}

  /**
   * How a load ended.
   *
   * @param failed whether the profiles are those of an earlier load, since this one's could not be
   *     read
   * @param awaited the profile files that are still being written
   */
  record Outcome(List<Notice> notices, boolean failed, List<Path> awaited) {}

  /** A load, apart from its profiles. */
  record Load(
      Path root, Environment environment, Options options, Outcome outcome, Inputs inputs) {}

  private final Load load;
  private final List<LoadedProfile> profiles;
  private final @Nullable LoadedProfile baseline;

  /** The first of the profiles is the active one. */
  Snapshot(Load load, List<LoadedProfile> profiles, @Nullable LoadedProfile baseline) {
    this.load = load;
    this.profiles = List.copyOf(profiles);
    this.baseline = baseline;
  }

  public static Snapshot empty(Path root, Environment environment) {
    var inputs = new Inputs(new Watch(), "", Map.of(), true);
    var outcome = new Outcome(List.of(), false, List.of());
    return new Snapshot(
        new Load(root, environment, Options.DEFAULT, outcome, inputs), List.of(), null);
  }

  /** The same folder with nothing loaded. */
  public Snapshot emptied() {
    return empty(root(), environment());
  }

  public Environment environment() {
    return load.environment();
  }

  Inputs inputs() {
    return load.inputs();
  }

  public Path root() {
    return load.root();
  }

  public Options options() {
    return load.options();
  }

  /** The notices of the load and of each profile. */
  public List<Notice> notices() {
    Set<Notice> all = new LinkedHashSet<>(load.outcome().notices());
    for (LoadedProfile profile : profiles) {
      all.addAll(profile.notices());
    }
    return List.copyOf(all);
  }

  public boolean hasErrors() {
    return notices().stream().anyMatch(notice -> notice.severity() == Notice.Severity.ERROR);
  }

  /** Whether the profiles could not be read. Those that are here are then the last good ones. */
  public boolean hasFailed() {
    return load.outcome().failed();
  }

  /** The profile files that are still being written. What they held before may still be here. */
  public List<Path> awaited() {
    return load.outcome().awaited();
  }

  /** What the settings file says, rightly or not: JSON by key, such as "hints.show". */
  public Map<String, String> fileSettings() {
    return inputs().fileSettings();
  }

  /** The loaded profiles, one for each kind, the active one first. */
  public List<LoadedProfile> profiles() {
    return profiles;
  }

  public @Nullable LoadedProfile active() {
    return profiles.isEmpty() ? null : profiles.get(0);
  }

  public @Nullable LoadedProfile baseline() {
    return baseline;
  }

  /** Makes the profile of this kind the active one; no change if none is loaded. */
  public Snapshot withActive(ProfileKind kind) {
    return new Snapshot(
        load,
        profiles.stream().sorted(Comparator.comparing(profile -> profile.kind() != kind)).toList(),
        baseline);
  }

  public Snapshot withoutBaseline() {
    return new Snapshot(load, profiles, null);
  }

  /** Marks the profiles so that the next load reads every file again. If that fails, they stay. */
  public Snapshot outdated() {
    var inputs = new Inputs(inputs().watch, inputs().head, fileSettings(), false);
    return new Snapshot(
        new Load(root(), environment(), options(), load.outcome, inputs), profiles, baseline);
  }

  public boolean canReplay() {
    return profiles.stream().anyMatch(profile -> profile.source().replayer() != null);
  }

  /** Runs the user's compiler, so the caller must have the user's word for it. */
  public Snapshot withReplay(Path file, Monitor monitor) {
    return withReplayed(
        file,
        ir -> ir.withReplay(file, (own, replayer) -> own.replayed(replayer, root(), monitor)));
  }

  /** For reviews and remarks, which need the counts of edited code. Runs the compiler too. */
  public Snapshot withReplayAsProfiled(Path file, Monitor monitor) {
    return withReplayed(
        file,
        ir ->
            ir.withReplay(
                file, (own, replayer) -> own.replayedAsProfiled(replayer, root(), monitor)));
  }

  /** Has the counts of an earlier replay, and runs nothing. Throws if they no longer hold. */
  public Snapshot withKeptReplay(Path file) {
    return withReplayed(
        file,
        ir ->
            ir.replayed.containsKey(file)
                ? ir
                : ir.withReplay(
                    file,
                    (own, replayer) -> own.replayed(replayer.cachedOnly(), root(), Monitor.NONE)));
  }

  private Snapshot withReplayed(Path file, UnaryOperator<LoadedProfile> replay) {
    LoadedProfile ir =
        profiles.stream()
            .filter(profile -> profile.source().replayer() != null)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        file.toString(),
                        "only an IR profile can be replayed, and none is loaded",
                        "Load a profile from -fprofile-generate"));
    LoadedProfile replayed = replay.apply(ir);
    return new Snapshot(
        load,
        profiles.stream().map(profile -> profile.equals(ir) ? replayed : profile).toList(),
        baseline);
  }

  /** Whether a file that went into this has changed since. */
  public boolean inputsChanged() {
    return inputs().watch().stamps.anyChanged();
  }

  /**
   * Whether a search would now find something else. This looks at every folder that was searched.
   */
  public boolean searchesChanged() {
    return inputs().watch().anySearchChanged();
  }

  /** Whether a source file that was asked about has changed on disk since the last call. */
  public boolean takeSourceChanges() {
    return withBaseline().stream().filter(profile -> profile.inputs.sources.takeChanges()).count()
        > 0;
  }

  /** Whether nothing that a user sees would differ. */
  public boolean showsTheSame(Snapshot other) {
    List<LoadedProfile> own = withBaseline();
    List<LoadedProfile> others = other.withBaseline();
    return options().equals(other.options())
        && load.outcome().equals(other.load.outcome())
        && fileSettings().equals(other.fileSettings())
        && own.size() == others.size()
        && IntStream.range(0, own.size()).allMatch(i -> own.get(i).showsTheSame(others.get(i)));
  }

  private List<LoadedProfile> withBaseline() {
    return Stream.concat(profiles.stream(), Stream.ofNullable(baseline)).toList();
  }
}
