package dev.hotlens.heat;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings that decide which counts an adapter gives.
 *
 * @param debugPaths where separate debug files are looked for, before the system's folders
 * @param perfEvent the event to show; null for the recording's first
 * @param perfProcesses process ids or command names to keep; empty for all
 * @param perfThreads thread ids or thread names to keep; empty for all
 */
public record HeatOptions(
    List<Path> debugPaths,
    long symbolListCutoff,
    boolean sampleAccurate,
    @Nullable String perfEvent,
    List<String> perfProcesses,
    List<String> perfThreads) {

  public static final HeatOptions DEFAULT =
      new HeatOptions(List.of(), Long.MAX_VALUE, false, null, List.of(), List.of());
}
