package dev.hotlens.fuzz;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.transform.generate.GenerateOptions;
import dev.hotlens.transform.generate.Generator;
import java.util.List;

/**
 * Recordings and traces on their way to a sample profile. Slower than {@link RecordingFuzzer}, so
 * apart.
 */
public final class GenerateFuzzer {
  public static final List<String> SEEDS = List.of("fuzz-seeds/*.trace");

  private GenerateFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(
        () ->
            Generator.run(
                InputFile.of("input", bytes),
                Fixtures.path("builds/bin/plain"),
                GenerateOptions.DEFAULT,
                Exercise.ENVIRONMENT,
                Monitor.NONE));
  }
}
