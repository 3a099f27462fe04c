package dev.hotlens.cli;

import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.transform.SparedFiles;
import dev.hotlens.transform.generate.GccTarget;
import dev.hotlens.transform.generate.GenerateOptions;
import dev.hotlens.transform.generate.Generated;
import dev.hotlens.transform.generate.Generator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Turn a perf recording into a profile for -fprofile-sample-use or -fauto-profile. Takes llvm-profgen's flags, with one dash or two.")
final class GenerateCommand extends Subcommand {
  enum Format {
    EXTBINARY,
    BINARY,
    TEXT,
    GCOV
  }

  private static final String NO_DISASSEMBLY = "use hotlens asm, or llvm-objdump";
  private static final String ONE_HELP = "--help lists all flags";
  private static final Map<String, String> LACKING =
      Map.ofEntries(
          Map.entry("show-disassembly", NO_DISASSEMBLY),
          Map.entry("show-disassembly-only", NO_DISASSEMBLY),
          Map.entry("disassemble-functions", NO_DISASSEMBLY),
          Map.entry("show-source-locations", NO_DISASSEMBLY),
          Map.entry("show-canonical-fname", NO_DISASSEMBLY),
          Map.entry("show-pseudo-probe", "hotlens annotate shows probes' counts on their lines"),
          Map.entry("show-mmap-events", "hotlens show lists the files that a recording maps"),
          Map.entry("show-detailed-warning", "each warning sums up all its cases"),
          Map.entry("data-access-perftrace", "vtable counts are not generated"),
          Map.entry("color", "the messages of generate have no colours"),
          Map.entry("help-hidden", ONE_HELP),
          Map.entry("help-list", ONE_HELP),
          Map.entry("help-list-hidden", ONE_HELP),
          Map.entry("version", "use hotlens --version"));

  @Mixin GenerateInputs inputs = new GenerateInputs();

  @Option(
      names = {"-o", "--output", "--out"},
      paramLabel = "FILE",
      required = true,
      description = "The profile to write; - for standard output.")
  String output;

  @Option(names = "--format", description = "extbinary (default), binary, text, or gcov for gcc.")
  Format format = Format.EXTBINARY;

  @Mixin GccFlags gcc = new GccFlags();

  @Option(names = "--use-md5", description = "Store hashes in place of names.")
  boolean useMd5;

  @Option(
      names = "--skip-symbolization",
      description = "Write counts by address, for --unsymbolized-profile.")
  boolean skipSymbolization;

  @Option(
      names = "--update-total-samples",
      description = "Make each total the sum of its body, not a count for each byte.")
  boolean updateTotalSamples;

  @Option(
      names = "--fill-zero-for-all-funcs",
      description = "Give functions without samples a record of zeros.")
  boolean fillZero;

  @Option(
      names = "--populate-profile-symbol-list",
      description = "List all the binary's functions, so that those without samples are cold.")
  boolean populateSymbolList;

  @Option(names = "--trim-cold-profile", description = "Drop the records whose total is cold.")
  boolean trimCold;

  @Option(
      names = "--mark-all-context-preinlined",
      description = "Tell the compiler to inline all that the profile has inlined.")
  boolean markPreInlined;

  @Mixin ContextFlags contexts = new ContextFlags();
  @Mixin GenerateThresholdFlags thresholds = new GenerateThresholdFlags();

  @Override
  String[] prepare(CommandLine parser, String[] arguments) {
    return LlvmFlags.respell(parser, arguments, LACKING);
  }

  @Override
  int run(Console console) {
    GccTarget gccTarget = gcc.target(format == Format.GCOV);
    if (gccTarget != null && (useMd5 || inputs.profile != null)) {
      throw new UsageException("--format=gcov takes neither --use-md5 nor --llvm-sample-profile");
    }
    GenerateOptions options = gccTarget == null ? options() : options().forGcc();
    Destination destination = OutputOption.destination(output, console);
    SparedFiles.refuseAsOutput(destination, inputs.files());
    String done =
        skipSymbolization
            ? Generator.skipSymbolization(
                inputs.openRecording(),
                inputs.binary,
                options,
                new Generator.Unsymbolized(destination, inputs.addressBase()),
                console.environment(),
                console::tell,
                console)
            : write(generate(options, console), gccTarget, destination, console);
    console.tell(Notice.plain(done));
    return DONE;
  }

  private GenerateOptions options() {
    return new GenerateOptions(
        inputs.selection(),
        inputs.binaryOptions(format != Format.BINARY),
        updateTotalSamples,
        fillZero,
        populateSymbolList,
        trimCold,
        markPreInlined,
        thresholds.thresholds(),
        thresholds.density(),
        contexts.options());
  }

  private Generated generate(GenerateOptions options, Console console) {
    if (inputs.unsymbolized != null) {
      return Generator.fromUnsymbolized(
          inputs.namedBinary(),
          InputFile.open(inputs.unsymbolized),
          options,
          inputs.addressBase(),
          console);
    } else if (inputs.profile != null) {
      return Generator.fromProfile(
          inputs.namedBinary(), InputFile.open(inputs.profile), options, console);
    }
    return Generator.run(
        inputs.openRecording(), inputs.binary, options, console.environment(), console);
  }

  private String write(
      Generated made, @Nullable GccTarget gccTarget, Destination destination, Console console) {
    if (gccTarget != null) {
      return gccTarget.write(made, destination, console::tell, console);
    }
    Generated generated =
        useMd5 ? new Generated(made.profile().hashed(), made.origin(), made.notices()) : made;
    var writer = new SampleWriter(SampleFormat.valueOf(format.name()));
    return generated.write(writer, destination, console::tell, console);
  }
}
