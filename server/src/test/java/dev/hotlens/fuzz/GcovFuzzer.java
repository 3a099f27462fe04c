package dev.hotlens.fuzz;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.gcov.GcovHeat;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.gcov.GcovUnit;
import java.util.List;

/** A .gcda file with good notes, and a .gcno file with good counts. */
public final class GcovFuzzer {
  public static final List<String> SEEDS = List.of("gcov/gcc-16-optimised/main.*");

  private GcovFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    InputFile file = InputFile.of("input", bytes);
    Exercise.run(() -> read(file, fixture("gcno")));
    Exercise.run(() -> read(fixture("gcda"), file));
  }

  private static InputFile fixture(String extension) {
    return InputFile.open(Fixtures.path("gcov/gcc-16-optimised/main." + extension));
  }

  private static void read(InputFile counts, InputFile notes) {
    Exercise.everythingOf(
        new GcovHeat(List.of(GcovUnit.read(counts, notes, Monitor.NONE)), List.of(), List.of()));
  }
}
