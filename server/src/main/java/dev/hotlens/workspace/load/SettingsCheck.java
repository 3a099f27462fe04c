package dev.hotlens.workspace.load;

import dev.hotlens.io.Notice;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds settings that are well formed but cannot do what they say. The load goes on without them.
 */
final class SettingsCheck {
  private SettingsCheck() {}

  static List<Notice> of(Options options, NamedFiles files) {
    List<Notice> notices = new ArrayList<>();
    for (String folder : options.debugPaths()) {
      if (isMissing(folder, files)) {
        notices.add(
            Notice.warning("workspace.noDebugPath")
                .with("setting", "debugPaths")
                .with("path", folder));
      }
    }
    options
        .pathMap()
        .forEach(
            (recorded, local) -> {
              if (isMissing(local, files)) {
                notices.add(
                    Notice.warning("workspace.noMappedPath")
                        .with("setting", "pathMap")
                        .with("recorded", recorded)
                        .with("path", local));
              }
            });
    if (options.coldCutoff() < options.hotCutoff()) {
      notices.add(
          Notice.warning("workspace.cutoffsCross")
              .with("setting", options.settings().coldCutoff() == null ? "hotCutoff" : "coldCutoff")
              .with("cold", options.coldCutoff())
              .with("hot", options.hotCutoff()));
    }
    return notices;
  }

  private static boolean isMissing(String entry, NamedFiles files) {
    Path path = files.resolve(entry);
    boolean missing = path == null || !Files.exists(path);
    if (missing && path != null) {
      files.watch().stamps.note(List.of(path));
    }
    return missing;
  }
}
