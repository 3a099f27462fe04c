package dev.hotlens.fuzz;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.List;

/** A .dwp file, beside the binary that it belongs to. */
public final class SplitDwarfFuzzer {
  public static final List<String> SEEDS = List.of("builds/bin/*.dwp");
  private static final Sandbox SCRATCH =
      new Sandbox(Fixtures.projectRoot().resolve("server/target/fuzz-scratch/dwp"));
  private static final Sandbox BUILDS = new Sandbox(Fixtures.path("builds/bin"));

  private SplitDwarfFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    SCRATCH.write("app.dwp", bytes);
    for (String name : List.of("dwp-4", "dwp-5")) {
      Path binary = SCRATCH.write("app", BUILDS.bytes(name));
      Exercise.run(
          () ->
              Binary.open(InputFile.open(binary), List.of())
                  .debugInfo()
                  .allCode(Monitor.NONE)
                  .forEach(FunctionCode::spans));
    }
  }
}
