package dev.hotlens.workspace.runs;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.workspace.load.Discovery;
import java.nio.file.Path;
import java.util.List;

/** Finds what to compare when the user names nothing. */
public final class LatestRuns {
  private LatestRuns() {}

  /**
   * The two newest recordings below the root, the older first. If the newest is in a store, so is
   * the other. Throws if there are not two.
   */
  public static List<Path> lastTwo(Path root, Monitor monitor) {
    List<Path> found =
        Discovery.search(root, monitor).profiles().stream()
            .filter(each -> each.format().family() == ProfileFormat.Family.PERF)
            .map(Discovery.Candidate::path)
            .toList();
    // A copy of a store has its runs' numbers, but not their times.
    List<Path> stored = found.isEmpty() ? List.of() : RunStore.runsBeside(found.get(0));
    List<Path> newestFirst = stored.size() < 2 ? found : stored;
    if (newestFirst.size() < 2) {
      throw new BadInputException(
          Notice.error("compare.noRuns")
              .with("root", root)
              .with("found", found.isEmpty() ? "no run" : "only one run"));
    }
    return List.of(newestFirst.get(1), newestFirst.get(0));
  }
}
