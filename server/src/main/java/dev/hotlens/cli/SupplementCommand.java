package dev.hotlens.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Lift the functions that training missed and production samples show to be hot.")
final class SupplementCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "PROFILE",
      description = "The instrumentation profile from training.")
  Path profile;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "SAMPLES",
      description = "A sample profile or perf recording from production.")
  @Nullable Path samples;

  @Option(
      names = {"--samples", "--supplement-instr-with-sample"},
      paramLabel = "FILE",
      description = "Another way to name SAMPLES.")
  @Nullable Path namedSamples;

  @Option(
      names = "--binary",
      paramLabel = "FILE",
      description =
          "Take only this binary's samples from a perf recording (default: those of every binary that was trained).")
  @Nullable Path binary;

  @Mixin ProfileOutput output = new ProfileOutput();
  @Mixin SupplementFlags flags = new SupplementFlags();
  @Mixin CorrelationFlags correlation = new CorrelationFlags();

  @Override
  String[] prepare(CommandLine parser, String[] arguments) {
    return LlvmFlags.respell(parser, arguments, Map.of());
  }

  @Override
  int run(Console console) {
    if ((samples == null) == (namedSamples == null)) {
      throw new UsageException("name one instrumentation profile, and then one file of samples");
    }
    flags.run(
        profile, requireNonNullElse(samples, namedSamples), binary, correlation, output, console);
    return DONE;
  }
}
