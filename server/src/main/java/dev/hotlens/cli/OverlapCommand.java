package dev.hotlens.cli;

import dev.hotlens.io.InputFile;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.report.OverlapText;
import dev.hotlens.transform.instr.InstrOverlap;
import dev.hotlens.transform.sample.SampleOverlap;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Tell how alike two profiles of one kind are, in llvm-profdata's figures.")
final class OverlapCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "BASE", description = "A profile; - for standard input.")
  Path base;

  @Parameters(index = "1", paramLabel = "TEST", description = "Another profile.")
  Path test;

  @Option(
      names = "--instr",
      description = "They must be instrumentation profiles (default: told by content).")
  boolean instr;

  @Option(names = "--sample", description = "They must be sample profiles.")
  boolean sample;

  @Option(names = "--cs", description = "Compare the context-sensitive counts of IR profiles.")
  boolean secondRound;

  @Option(
      names = "--function",
      paramLabel = "TEXT",
      description = "List the functions whose names hold this.")
  @Nullable String function;

  @Option(
      names = "--value-cutoff",
      paramLabel = "N",
      description = "List the functions with a count of at least N in TEST.")
  @Nullable Long valueCutoff;

  @Option(
      names = "--similarity-cutoff",
      paramLabel = "N",
      description = "List the sampled functions that are less alike than N millionths.")
  int similarityCutoff;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Otherwise, list the N that differ most (default: 10).")
  int top = 10;

  @Mixin CorrelationFlags correlation = new CorrelationFlags();
  @Mixin OutputOption output = new OutputOption();

  @Override
  String[] prepare(CommandLine parser, String[] arguments) {
    return LlvmFlags.respell(parser, arguments, Map.of());
  }

  @Override
  int run(Console console) {
    InputFile baseFile = console.open(base);
    InputFile testFile = console.open(test);
    var listing =
        new OverlapText.Listing(
            function, valueCutoff, (double) similarityCutoff / Summary.SCALE, Math.max(0, top));
    if (sample || (!instr && ProfileFormat.of(baseFile).family() == ProfileFormat.Family.SAMPLE)) {
      var overlap =
          SampleOverlap.of(
              SampleReader.read(baseFile, console), SampleReader.read(testFile, console), console);
      output.print(console, out -> new OverlapText(base, test, listing, out).print(overlap));
    } else {
      Correlator correlator = correlation.correlator(console);
      var overlap =
          new InstrOverlap(
              InstrProfile.read(baseFile, correlator, console),
              InstrProfile.read(testFile, correlator, console),
              secondRound);
      output.print(console, out -> new OverlapText(base, test, listing, out).print(overlap));
    }
    return DONE;
  }
}
