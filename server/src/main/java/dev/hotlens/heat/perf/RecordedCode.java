package dev.hotlens.heat.perf;

import dev.hotlens.binary.unwind.Machine;
import dev.hotlens.binary.unwind.UnwindRule;
import dev.hotlens.io.Lazy;
import dev.hotlens.profile.perf.Location;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import java.util.ArrayList;
import java.util.List;

/**
 * Leads from the locations of one recording to the binaries that hold them. Safe for any thread.
 */
final class RecordedCode {

  private final boolean[] mayHaveSymbols;
  private final boolean[] inKernel;
  private final List<Lazy<MappedBinary>> binaries = new ArrayList<>();

  RecordedCode(Recording recording, BinaryFinder finder) {
    List<MappedFile> files = recording.files();
    this.mayHaveSymbols = new boolean[files.size()];
    this.inKernel = new boolean[files.size()];
    for (int i = 0; i < files.size(); i++) {
      MappedFile file = files.get(i);
      binaries.add(new Lazy<>(() -> finder.of(file, recording)));
      inKernel[i] = file.isKernel() || recording.system().kernelBases().containsKey(file.path());
      mayHaveSymbols[i] = file.isBinary() || file.isVdso() || inKernel[i];
    }
  }

  /** If not, as for generated code, one location can stand for the whole file. */
  boolean mayHaveSymbols(int file) {
    return mayHaveSymbols[file];
  }

  boolean isInKernel(long location) {
    return inKernel[Location.file(location)];
  }

  MappedBinary binaryOf(int file) {
    return binaries.get(file).get();
  }

  UnwindRule unwindRuleAt(long location, Machine machine) {
    int file = Location.file(location);
    if (file == Location.UNMAPPED || inKernel[file]) {
      return UnwindRule.UNKNOWN;
    }
    MappedBinary mapped = binaryOf(file);
    if (mapped.unwindTable == null) {
      // Generated code has no tables, and like the vDSO keeps a frame pointer as a rule.
      return mapped.file.isBinary() ? UnwindRule.UNKNOWN : UnwindRule.byFramePointer(machine);
    }
    return mapped.unwindTable.machine() == machine
        ? mapped.unwindRuleAt(Location.offset(location))
        : UnwindRule.UNKNOWN;
  }
}
