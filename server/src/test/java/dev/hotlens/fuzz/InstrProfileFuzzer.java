package dev.hotlens.fuzz;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.instr.BinaryIds;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrFacts;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.transform.instr.InstrOutput;
import java.util.List;

/** Raw, indexed and text instrumentation profiles. */
public final class InstrProfileFuzzer {
  public static final List<String> SEEDS =
      List.of(
          "counters/profiles/*",
          "llvm-23/profiles/{gpu,mcdc,bitmaps}.*",
          "counters/expected/*.proftext");
  private static final Correlator CORRELATOR =
      BinaryCorrelator.of(
          List.of(
              Fixtures.path("counters/bin/debug-info"), Fixtures.path("counters/bin/binary-file")),
          Monitor.NONE);

  private InstrProfileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(() -> BinaryIds.of(InputFile.of("input", bytes)));
    Exercise.run(
        () -> {
          InstrProfile profile =
              InstrProfile.read(InputFile.of("input", bytes), CORRELATOR, Monitor.NONE);
          InstrFacts.of(profile);
          for (boolean text : List.of(false, true)) {
            new InstrOutput(text, 0).write(profile, Exercise.nowhere(), notice -> {}, Monitor.NONE);
          }
        });
  }
}
