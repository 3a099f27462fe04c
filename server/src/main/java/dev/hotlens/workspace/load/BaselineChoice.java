package dev.hotlens.workspace.load;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.runs.BaselineCopy;
import dev.hotlens.workspace.runs.KeptRun;
import dev.hotlens.workspace.runs.RunStore;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which files are the baseline: those that the settings name, or else the run before.
 *
 * @param notices gets what the user should know of the choice
 */
record BaselineChoice(
    Snapshot previous, Options options, NamedFiles files, LoadMode mode, List<Notice> notices) {
  /** Reads some profile files; gives null while they are being written. */
  interface Reader {
    @Nullable LoadedProfile read(List<Path> paths);
  }

  /** Null if there is no baseline. */
  @Nullable LoadedProfile load(List<LoadedProfile> shown, Reader reader) {
    var copy = BaselineCopy.of(files.root(), previous.environment().cache());
    if (mode != LoadMode.ONCE
        && previous.active() != null
        && !previous.options().baseline().equals(options.baseline())) {
      copy.discard();
    }
    if (options.baseline().isEmpty()) {
      return runBefore(shown, reader);
    }
    List<Path> named = files.profiles("baseline", options.baseline());
    return withRepeats(
        reader.read(mode == LoadMode.ONCE ? named : lasting(named, shown, copy)), shown);
  }

  /** Nobody asked for this baseline, so its faults are only warnings. */
  private @Nullable LoadedProfile runBefore(List<LoadedProfile> shown, Reader reader) {
    boolean wanted =
        requireNonNullElse(options.settings().compareWithPreviousRun(), mode != LoadMode.ONCE);
    KeptRun run = shown.isEmpty() ? null : shown.get(0).spec().run();
    List<Path> earlier = wanted && run != null ? RunStore.baselineFor(run) : List.of();
    try {
      return earlier.isEmpty() ? null : withRepeats(reader.read(earlier), shown);
    } catch (BadInputException e) {
      notices.add(Notice.warning("compare.previousRunUnusable").with("cause", e.notice()));
      return null;
    }
  }

  /** The same profile, in a place where later runs leave it alone. */
  private List<Path> lasting(List<Path> named, List<LoadedProfile> shown, BaselineCopy copy) {
    if (named.size() != 1 || RunStore.spare(named.get(0))) {
      return named;
    }
    Path kept = copy.find(named.get(0));
    for (LoadedProfile profile : shown) {
      // Until the file is written, the counts that are shown are no longer its own.
      if (kept == null && profile.paths().equals(named) && !profile.inputs.stamps.anyChanged()) {
        try {
          kept = copy.make(profile, files.monitor());
        } catch (BadInputException e) {
          notices.add(e.notice().asWarning());
        }
      }
    }
    if (kept == null) {
      return named;
    }
    notices.add(Notice.info("compare.baselineKept").with("file", named.get(0)));
    return List.of(kept);
  }

  /** Reads the repeats now, so that no request has to wait for them. */
  private static @Nullable LoadedProfile withRepeats(
      @Nullable LoadedProfile baseline, List<LoadedProfile> shown) {
    if (baseline != null) {
      Stream.concat(Stream.of(baseline), shown.stream()).forEach(LoadedProfile::repeats);
    }
    return baseline;
  }
}
