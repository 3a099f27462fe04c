package dev.hotlens.fuzz;

import dev.hotlens.heat.pprof.PprofHeat;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.perf.Selection;
import java.util.List;

/** profile.proto, gzipped or not. */
public final class PprofFuzzer {
  public static final List<String> SEEDS = List.of("pprof/profiles/*");

  private PprofFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    InputFile file = InputFile.of("input", bytes);
    Exercise.run(() -> ProfileFormat.of(file));
    Exercise.run(
        () -> Exercise.everythingOf(new PprofHeat(List.of(file), Selection.DEFAULT, Monitor.NONE)));
  }
}
