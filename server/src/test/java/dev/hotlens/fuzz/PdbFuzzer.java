package dev.hotlens.fuzz;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.demangle.PlainNames;
import dev.hotlens.binary.object.PeFile;
import dev.hotlens.binary.pdb.PdbFile;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.util.List;

/** A PDB with Microsoft's mangled names, read for one image whatever its GUID says. */
public final class PdbFuzzer {
  public static final List<String> SEEDS = List.of("windows/bin/*.pdb");

  private static final PeFile IMAGE = (PeFile) Exercise.binary("windows/bin/pdb-64.exe").object();

  private PdbFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(
        () -> {
          var pdb = new PdbFile(InputFile.of("input", bytes), IMAGE);
          var unused = pdb.isOf(requireNonNull(IMAGE.pdbLink()));
          pdb.symbols().functions().forEach(symbol -> PlainNames.ofSymbol(symbol.name()));
          DebugInfo info = pdb.readDebugInfo();
          info.functionsIn(info.mainFiles()).definitions().forEach(info::lastLine);
          for (FunctionCode code : info.allCode(Monitor.NONE)) {
            code.spans().forEach(span -> info.stackAt(span.start()));
            info.foldedAt(code.ranges().get(0).start()).forEach(FunctionCode::spans);
          }
        });
  }
}
