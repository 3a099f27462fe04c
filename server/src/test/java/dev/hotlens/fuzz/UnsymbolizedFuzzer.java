package dev.hotlens.fuzz;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.transform.generate.AddressBase;
import dev.hotlens.transform.generate.GenerateOptions;
import dev.hotlens.transform.generate.Generator;
import java.util.List;

/** Counts by address on their way to a sample profile, by lines and by probes. */
public final class UnsymbolizedFuzzer {
  public static final List<String> SEEDS = List.of("contexts/unsymbolized/*");

  private UnsymbolizedFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    for (String binary : List.of("contexts/bin/lines", "contexts/bin/probes")) {
      Exercise.run(
          () ->
              Generator.fromUnsymbolized(
                  Fixtures.path(binary),
                  InputFile.of("input", bytes),
                  GenerateOptions.DEFAULT,
                  AddressBase.FIRST_EXECUTABLE_SEGMENT,
                  Monitor.NONE));
    }
  }
}
