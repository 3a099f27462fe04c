package dev.hotlens.workspace.load;

import dev.hotlens.heat.HeatOptions;
import dev.hotlens.workspace.runs.KeptRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A profile with its own build: all that decides what it shows. The active profile and the baseline
 * are two of these.
 *
 * @param files of one kind, which are added up
 * @param binaries those that the user named; if none, they are searched for
 * @param revision the commit that was built, if the user named it
 * @param run what was kept with the profile, if anything
 */
public record ProfileSpec(
    List<Path> files,
    List<Path> binaries,
    @Nullable String revision,
    HeatOptions options,
    @Nullable KeptRun run) {
  /** Whether the other spec gives the same counts, if perhaps on another revision's text. */
  boolean readsTheSame(ProfileSpec other) {
    return files.equals(other.files)
        && binaries.equals(other.binaries)
        && options.equals(other.options)
        && Objects.equals(run, other.run);
  }
}
