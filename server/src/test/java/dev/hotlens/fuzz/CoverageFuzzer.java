package dev.hotlens.fuzz;

import dev.hotlens.binary.Binary;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.heat.instr.CoverageHeat;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrProfile;
import java.util.List;

/** Coverage mappings, and the counter descriptions in an instrumented binary. */
public final class CoverageFuzzer {
  public static final List<String> SEEDS =
      List.of("counters/bin/{coverage-macho,coverage-14,binary-file}");
  private static final InstrProfile PROFILE =
      InstrProfile.read(
          List.of(Fixtures.path("counters/profiles/coverage-22.profdata")),
          Correlator.NONE,
          Monitor.NONE);
  private static final InputFile COUNTERS_ALONE =
      InputFile.open(Fixtures.path("counters/profiles/binary-file.profraw"));

  private CoverageFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(
        () -> {
          List<Binary> binaries = Binary.openAll(InputFile.of("input", bytes), List.of());
          Exercise.run(
              () -> Exercise.everythingOf(new CoverageHeat(PROFILE, binaries, Monitor.NONE)));
          InstrProfile.read(
              COUNTERS_ALONE, new BinaryCorrelator(() -> binaries, Monitor.NONE), Monitor.NONE);
        });
  }
}
