package dev.hotlens.fuzz;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.CoverageMapping;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.binary.demangle.PlainNames;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.instr.NameChunks;
import java.util.List;

/** PE images, with their symbols, DWARF and coverage mappings. */
public final class PeFuzzer {
  public static final List<String> SEEDS = List.of("windows/bin/*.exe");

  private PeFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    BinaryFuzzer.fuzzerTestOneInput(bytes);
    Exercise.run(
        () -> {
          Binary binary = Binary.open(InputFile.of("input", bytes), List.of());
          binary.symbols().functions().forEach(symbol -> PlainNames.ofSymbol(symbol.name()));
          InstrumentedNames.nameSections(binary).forEach(NameChunks::read);
          CoverageMapping.read(binary, Monitor.NONE);
        });
  }
}
