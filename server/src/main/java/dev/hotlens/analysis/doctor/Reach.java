package dev.hotlens.analysis.doctor;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.Losses;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * How much of a profile reached the workspace's source, and why the rest did not.
 *
 * @param hasLines false if the profile has counts only for functions
 * @param losses the largest first
 */
public record Reach(long total, long reached, boolean hasLines, List<Attribution.Loss> losses) {
  private static final Notice OUTSIDE = Notice.info("doctor.outsideWorkspace");
  private static final Notice ABSENT = Notice.info("doctor.sourceAbsent");

  public static Reach of(Path root, LoadedProfile profile, Monitor monitor) {
    // First, since it decodes and finds on all cores what the rest would need one by one.
    List<ProfiledFile> files = profile.allFiles(monitor);
    Attribution attribution = profile.source().attribution(monitor);
    var elsewhere = new Losses();
    long reached = 0;
    for (Attribution.FileShare share : attribution.files()) {
      Path local = profile.localPath(share.file());
      if (local != null && local.startsWith(root)) {
        reached = Unsigned.saturatingAdd(reached, share.count());
      } else {
        elsewhere.lose(
            local == null ? ABSENT : OUTSIDE,
            requireNonNullElse(share.library(), share.file().path()),
            share.count());
      }
    }
    boolean hasLines = files.stream().anyMatch(file -> file.heat().lines().size() > 0);
    return new Reach(
        attribution.total(),
        reached,
        hasLines,
        Stream.concat(attribution.losses().stream(), elsewhere.build().losses().stream())
            .filter(loss -> loss.count() != 0)
            .sorted((a, b) -> Long.compareUnsigned(b.count(), a.count()))
            .toList());
  }
}
