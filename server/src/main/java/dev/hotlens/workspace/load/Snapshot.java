package dev.hotlens.workspace.load;

import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that is loaded for one folder. It never changes; a reload makes another. */
public final class Snapshot {
  /**
   * What a load read, to tell what a later one must read again.
   *
   * @param head a stamp that changes when git's HEAD moves
   * @param reusable false if the user asked for everything to be read again
   */
  record Inputs(FileStamps stamps, String head, boolean reusable) {}

  /** The outcome of a load, apart from its profiles. */
  record Load(
      Path root, Environment environment, Options options, List<Notice> notices, Inputs inputs) {}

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
    var inputs = new Inputs(new FileStamps(), "", true);
    return new Snapshot(
        new Load(root, environment, Options.DEFAULT, List.of(), inputs), List.of(), null);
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
    Set<Notice> all = new LinkedHashSet<>(load.notices());
    for (LoadedProfile profile : profiles) {
      all.addAll(profile.notices());
    }
    return List.copyOf(all);
  }

  public boolean hasErrors() {
    return notices().stream().anyMatch(notice -> notice.severity() == Notice.Severity.ERROR);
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

  /** Marks the profiles so that the next load reads every file again. If that fails, they stay. */
  public Snapshot outdated() {
    var inputs = new Inputs(inputs().stamps, inputs().head, false);
    return new Snapshot(
        new Load(root(), environment(), options(), load.notices, inputs), profiles, baseline);
  }

  /** Runs the user's compiler, so the caller must have the user's word for it. */
  public Snapshot withReplay(Path file, Monitor monitor) {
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
    LoadedProfile replayed = ir.withReplay(root(), file, monitor);
    return new Snapshot(
        load,
        profiles.stream().map(profile -> profile.equals(ir) ? replayed : profile).toList(),
        baseline);
  }

  /** Whether a file that went into this has changed since, or a folder that was searched. */
  public boolean inputsChanged() {
    return inputs().stamps().anyChanged();
  }
}
