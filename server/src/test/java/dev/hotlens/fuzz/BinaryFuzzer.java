package dev.hotlens.fuzz;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.code.Instructions;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.object.Architecture;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.heat.code.Routine;
import dev.hotlens.heat.code.RoutineSearch;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleReader;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** ELF, Mach-O, DWARF, pseudo-probes and machine code. */
public final class BinaryFuzzer {
  public static final List<String> SEEDS =
      List.of(
          "builds/bin/{clang-*,gcc-dwarf-?,gcc-lto,dwarf-64,z*,powerpc*,probes,rust,macho-thin,macho-debug-map,macho-universal}",
          "builds/bin/*.dSYM/**/DWARF/*");
  private static final List<SampleProfile> PROFILES =
      Stream.of("plain", "probes")
          .map(
              name ->
                  SampleReader.read(
                          InputFile.open(Fixtures.path("builds/profiles/" + name + ".txt")),
                          Monitor.NONE)
                      .profile())
          .toList();

  private BinaryFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(
        () -> {
          for (Binary binary : Binary.openAll(InputFile.of("input", bytes), List.of())) {
            PROFILES.forEach(profile -> Exercise.run(() -> Exercise.samples(profile, binary)));
            Exercise.run(() -> new Instructions(binary, Monitor.NONE));
            Exercise.run(() -> listMain(binary));
            DebugInfo info = binary.debugInfo();
            info.mainFiles().forEach(info::otherSpellingsOf);
            for (FunctionCode code : info.allCode(Monitor.NONE)) {
              code.spans().forEach(span -> code.calleeBefore(span.end()));
              info.foldedAt(code.ranges().get(0).start()).forEach(FunctionCode::spans);
            }
          }
        });
  }

  /** Other processors would take a run of objdump. */
  private static void listMain(Binary binary) {
    if (EnumSet.of(Architecture.X86, Architecture.X86_64)
        .contains(binary.object().architecture())) {
      for (Routine routine :
          new RoutineSearch(List.of(ProgramCode.of(binary)), Monitor.NONE).named("main")) {
        routine.stretches();
        routine.rows(false, Exercise.ENVIRONMENT, Monitor.NONE);
      }
    }
  }
}
