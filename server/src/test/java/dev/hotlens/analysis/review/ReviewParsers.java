package dev.hotlens.analysis.review;

import dev.hotlens.cli.Cli;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Settings;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Lets the fuzzer reach this package's scanner of source text. */
public final class ReviewParsers {
  private static final LoadedProfile PROFILE =
      WorkspaceLoader.load(
              Snapshot.empty(Fixtures.path("counters"), Cli.environmentFor(Fixtures.projectRoot())),
              Settings.ofFiles(
                  List.of("profiles/coverage-22.profdata"), List.of("bin/coverage-22")),
              Monitor.NONE)
          .active();

  private ReviewParsers() {}

  public static void compare(Document before, Document after) {
    Path known = Fixtures.path("counters/src/shapes.cpp");
    for (Path path : List.of(known, known.resolveSibling("shapes.rs"))) {
      var file = new Diff.File(path, path, before, after, null);
      var diff = new Diff("changes", List.of(file), List.of(), List.of(), Diff.fromDisk(Map.of()));
      HotPaths.of(Fixtures.path("counters/src"), diff, PROFILE, Monitor.NONE);
    }
  }
}
