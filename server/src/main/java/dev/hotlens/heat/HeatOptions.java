package dev.hotlens.heat;

import dev.hotlens.io.Environment;
import dev.hotlens.profile.perf.Selection;
import java.nio.file.Path;
import java.util.List;

/**
 * The settings that decide which counts a loader gives.
 *
 * @param debugPaths where separate debug files are looked for, before the system's folders
 * @param selection the event, processes and threads to take from a recording
 */
public record HeatOptions(
    List<Path> debugPaths,
    long symbolListCutoff,
    boolean sampleAccurate,
    Selection selection,
    Environment environment) {}
