package dev.hotlens.workspace.load;

import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.replay.Replay;
import dev.hotlens.io.BadInputException;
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
  /** What went into a load, and what the user should know of it. */
  record Inputs(
      Path root,
      Options options,
      List<Notice> notices,
      FileStamps stamps,
      String head,
      boolean reusable) {}

  final Inputs inputs;

  private final List<LoadedProfile> profiles;
  private final @Nullable LoadedProfile baseline;

  /** The first of the profiles is the active one. */
  Snapshot(Inputs inputs, List<LoadedProfile> profiles, @Nullable LoadedProfile baseline) {
    this.inputs = inputs;
    this.profiles = List.copyOf(profiles);
    this.baseline = baseline;
  }

  public static Snapshot empty(Path root) {
    return new Snapshot(
        new Inputs(root, Options.DEFAULT, List.of(), new FileStamps(), "", true), List.of(), null);
  }

  public Path root() {
    return inputs.root();
  }

  public Options options() {
    return inputs.options();
  }

  /** The notices of the load and of each profile. */
  public List<Notice> notices() {
    Set<Notice> all = new LinkedHashSet<>(inputs.notices());
    for (LoadedProfile profile : profiles) {
      all.addAll(profile.notices());
    }
    return List.copyOf(all);
  }

  public boolean hasErrors() {
    return inputs.notices().stream().anyMatch(notice -> notice.severity() == Notice.Severity.ERROR);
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
        inputs,
        profiles.stream().sorted(Comparator.comparing(profile -> profile.kind() != kind)).toList(),
        baseline);
  }

  /** Marks the profiles so that the next load reads every file again. If that fails, they stay. */
  public Snapshot outdated() {
    return new Snapshot(
        new Inputs(inputs.root, inputs.options, inputs.notices, inputs.stamps, inputs.head, false),
        profiles,
        baseline);
  }

  /** Runs the user's compiler, so the caller must have the user's word for it. */
  public Snapshot withReplay(Path file, Monitor monitor) {
    LoadedProfile ir =
        profiles.stream()
            .filter(profile -> Replay.supports(profile.source()))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        file.toString(),
                        "only an IR profile can be replayed, and none is loaded",
                        "Load a profile from -fprofile-generate"));
    LoadedProfile replayed = ir.withReplay(root(), file, monitor);
    return new Snapshot(
        inputs,
        profiles.stream().map(profile -> profile.equals(ir) ? replayed : profile).toList(),
        baseline);
  }

  /** Whether a file that went into this has changed since, or a folder that was searched. */
  public boolean inputsChanged() {
    return inputs.stamps().anyChanged();
  }
}
