package dev.hotlens.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.Destination;
import dev.hotlens.transform.instr.InstrOutput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a profile is written, and for which compiler. */
final class ProfileOutput {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The profile to write, which may be an input; - for standard output.")
  @Nullable String file;

  @Option(names = "--text", description = "Write text.")
  boolean text;

  @Option(
      names = "--llvm-version",
      paramLabel = "N",
      description = "The release of LLVM that must read the output (default: that of the inputs).")
  int llvmVersion;

  Destination destination(Console console) {
    if (file == null && !text) {
      throw new UsageException("name the profile to write with -o");
    }
    return OutputOption.destination(requireNonNullElse(file, "-"), console);
  }

  InstrOutput instr() {
    return new InstrOutput(text, llvmVersion);
  }
}
