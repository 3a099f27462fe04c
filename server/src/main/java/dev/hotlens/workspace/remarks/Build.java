package dev.hotlens.workspace.remarks;

import dev.hotlens.io.LocalFiles;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Where and when a profile's program was linked. Remark files name no build, so this is all that
 * ties them to one.
 */
record Build(List<Path> programs, Instant linked) {
  /** A linker closes its remarks about when it ends, and a copy takes files in any order. */
  static final Duration SLACK = Duration.ofMillis(500);

  /** A compiler writes the object and its remarks at once. */
  private static final Duration COMPILE_SLACK = Duration.ofSeconds(5);

  private static final Pattern OF_THE_SYSTEM = Pattern.compile("^/(usr/)?lib");

  static Build of(LoadedProfile profile) {
    return of(profile, profile.programs().isEmpty() ? profile.paths() : profile.programs());
  }

  static Build of(LoadedProfile profile, List<Path> programs) {
    long linked =
        profile.source().buildFiles().stream()
            .filter(file -> !OF_THE_SYSTEM.matcher(file.toString()).find())
            .mapToLong(LocalFiles::modifiedMillis)
            .max()
            .orElse(0);
    // With no binary, as for pprof, all that is known is that the build came before the profile.
    return new Build(
        programs,
        Instant.ofEpochMilli(
            linked != 0 ? linked : LocalFiles.modifiedMillis(profile.paths().get(0))));
  }

  /** False if it was written after the link, or is left over from an earlier compile. */
  boolean mayHaveWritten(Path file, Instant written) {
    String name = String.valueOf(file.getFileName());
    Path object = file.resolveSibling(name.replaceFirst("\\.opt\\.(yaml|bitstream)$", ".o"));
    Instant compiled = Instant.ofEpochMilli(LocalFiles.modifiedMillis(object));
    return !written.isAfter(linked.plus(SLACK)) && !compiled.isAfter(written.plus(COMPILE_SLACK));
  }

  /** The number of leading folders that the file shares with a program. */
  int sharedFolders(Path file) {
    return programs.stream().mapToInt(program -> sharedFolders(program, file)).max().orElse(0);
  }

  private static int sharedFolders(Path one, Path other) {
    int most = Math.min(one.getNameCount(), other.getNameCount()) - 1;
    int shared = 0;
    while (shared < most && one.getName(shared).equals(other.getName(shared))) {
      shared++;
    }
    return shared;
  }

  /** Whether the file is more likely of this build than of the other. */
  boolean owns(Path file, Build other) {
    Instant written = Instant.ofEpochMilli(LocalFiles.modifiedMillis(file));
    Comparator<Build> likelier =
        Comparator.comparing((Build build) -> build.mayHaveWritten(file, written))
            .thenComparingInt(build -> build.sharedFolders(file))
            .thenComparing(build -> build.hasProgramAbove(file))
            // Of two links after it, the first took it in.
            .thenComparing(build -> !written.isAfter(build.linked))
            .thenComparing(build -> build.distanceTo(written).negated());
    return mayHaveWritten(file, written) && likelier.compare(this, other) >= 0;
  }

  private boolean hasProgramAbove(Path file) {
    return programs.stream().anyMatch(program -> file.startsWith(program.resolveSibling("")));
  }

  Duration distanceTo(Instant time) {
    return Duration.between(time, linked).abs();
  }
}
