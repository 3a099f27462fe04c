package dev.hotlens.analysis.doctor;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.settings.Options;
import java.util.List;

/**
 * Finds the entries of the pathMap setting whose recorded folder fits no file, as after a typing
 * slip.
 */
public final class UnusedPathMaps {
  private UnusedPathMaps() {}

  /** Walks the whole program. Only absolute folders are judged. */
  public static List<Notice> of(Options options, LoadedProfile profile, Monitor monitor) {
    if (options.pathMap().isEmpty()) {
      return List.of();
    }
    List<String> recorded;
    try {
      recorded =
          profile.source().allFiles(monitor).stream().map(file -> file.path() + "/").toList();
    } catch (BadInputException damaged) {
      return List.of(); // The doctor's other walks report it.
    }
    return options.pathMap().keySet().stream()
        .filter(folder -> folder.startsWith("/"))
        .filter(
            folder ->
                recorded.stream()
                    .noneMatch(
                        path -> path.startsWith(folder.endsWith("/") ? folder : folder + "/")))
        .map(folder -> Notice.warning("doctor.unusedPathMap").with("folder", folder))
        .toList();
  }
}
