package dev.hotlens.cli;

import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.instr.Correlator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Names the binary that holds what a raw file of counters alone lacks. */
final class CorrelationFlags {
  @Option(
      names = {"--binary-file", "--debug-info"},
      paramLabel = "FILE",
      description = "The binary or debug file, for raw files made with -profile-correlate.")
  List<Path> binaries = new ArrayList<>();

  Correlator correlator(Monitor monitor) {
    return BinaryCorrelator.of(binaries, monitor);
  }
}
