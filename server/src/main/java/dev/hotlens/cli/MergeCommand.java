package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.Destination;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.report.format.Escape;
import dev.hotlens.transform.merge.InstrMerger;
import dev.hotlens.transform.merge.Merge;
import dev.hotlens.transform.merge.MergeInput;
import dev.hotlens.transform.merge.SampleMerger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    description =
        "Add up instrumentation or sample profiles. Takes llvm-profdata's flags, with one dash or two.")
final class MergeCommand extends Subcommand {
  private static final String NO_MEMPROF =
      "Hotlens does not merge MemProf heap profiles; use llvm-profdata";
  private static final Map<String, String> LACKING =
      Map.ofEntries(
          Map.entry(
              "gcc", "no release of LLVM writes GCC's form; use hotlens generate --format gcov"),
          Map.entry("compbinary", "LLVM 17 and later cannot read it; use --extbinary --use-md5"),
          Map.entry("write-prev-version", "name the compiler with --llvm-version"),
          Map.entry("debuginfod", "name the binary with --debug-info or --binary-file"),
          Map.entry("debug-file-directory", "name the binary with --debug-info or --binary-file"),
          Map.entry("correlate", "name the binary with --debug-info or --binary-file"),
          Map.entry("profiled-binary", NO_MEMPROF),
          Map.entry("memprof-version", NO_MEMPROF),
          Map.entry("memprof-full-schema", NO_MEMPROF));

  @Mixin MergeInputs inputs = new MergeInputs();
  @Mixin ProfileOutput output = new ProfileOutput();

  @Option(
      names = "--instr",
      description = "The inputs must be instrumentation profiles (default: told by content).")
  boolean instr;

  @Option(names = "--sample", description = "The inputs must be sample profiles.")
  boolean sample;

  @Option(names = "--binary", description = "Write a sample profile in the old binary format.")
  boolean binary;

  @Option(names = "--extbinary", description = "Write an extbinary or indexed profile (default).")
  boolean extbinary;

  @Option(
      names = "--failure-mode",
      description =
          "Fail if any input is unreadable or has a corrupt counter (default), or leave that out and fail only if all inputs are unreadable: any, all or warn.")
  Merge.FailureMode failureMode = Merge.FailureMode.ANY;

  @Option(
      names = {"-j", "--num-threads"},
      paramLabel = "N",
      description = "The most threads to use (default: one for each core).")
  int threads;

  @Option(names = "--verbose", description = "Report on each input, however many there are.")
  boolean verbose;

  @Option(
      names = "--function",
      paramLabel = "REGEX",
      description = "Keep only the functions that match.")
  @Nullable Pattern function;

  @Option(
      names = "--no-function",
      paramLabel = "REGEX",
      description = "Drop the functions that match.")
  @Nullable Pattern noFunction;

  @Option(
      names = "--supplement-instr-with-sample",
      paramLabel = "FILE",
      description = "Do what `hotlens supplement` does, with these samples.")
  @Nullable Path supplementWith;

  @Mixin MergeRenames renames = new MergeRenames();
  @Mixin InstrMergeFlags instrFlags = new InstrMergeFlags();
  @Mixin CorrelationFlags correlation = new CorrelationFlags();
  @Mixin SampleMergeFlags sampleFlags = new SampleMergeFlags();
  @Mixin SupplementFlags supplementFlags = new SupplementFlags();
  @Spec CommandSpec spec;

  @Override
  String[] prepare(CommandLine parser, String[] arguments) {
    return LlvmFlags.respell(parser, arguments, LACKING);
  }

  @Override
  int run(Console console) {
    if (instr && sample) {
      throw new UsageException("--instr and --sample exclude each other");
    }
    if (Stream.of(output.text, binary, extbinary).filter(set -> set).count() > 1) {
      throw new UsageException("--text, --binary and --extbinary exclude each other");
    }
    List<MergeInput> files = inputs.read(console);
    if (inputs.dump) {
      MergeInput.filesOf(files)
          .forEach(
              file ->
                  console
                      .out()
                      .println(
                          Long.toUnsignedString(file.weight())
                              + ","
                              + Escape.terminal(file.path().toString())));
      return DONE;
    }
    if (supplementWith != null) {
      return supplement(files, supplementWith, console);
    }
    for (String flag : given("supplementFlags")) {
      throw new UsageException(flag + " needs --supplement-instr-with-sample");
    }
    Destination destination = output.destination(console);
    var merge = new Merge(files, failureMode, verbose, console::tell, console);
    boolean ofSamples = sample || (!instr && merge.family() == ProfileFormat.Family.SAMPLE);
    console.tell(
        Notice.plain(
            merge.run(ofSamples ? sampleMerger(console) : instrMerger(console), destination)));
    return DONE;
  }

  private Merge.Sum sampleMerger(Console console) {
    warnOfIdle("a sample profile", console, "instrFlags", "correlation");
    SampleFormat format =
        output.text ? SampleFormat.TEXT : binary ? SampleFormat.BINARY : SampleFormat.EXTBINARY;
    return new SampleMerger(
        sampleFlags.options(format, renames.read(), keep(), output.llvmVersion),
        threads(),
        console);
  }

  private Merge.Sum instrMerger(Console console) {
    warnOfIdle("an instrumentation profile", console, "sampleFlags");
    return new InstrMerger(
            new InstrMerger.Options(
                output.instr(),
                instrFlags.sparse,
                keep(),
                correlation.correlator(console),
                instrFlags.traceLimits()),
            threads(),
            console)
        .renaming(renames.read());
  }

  private int supplement(List<MergeInput> files, Path samples, Console console) {
    if (files.size() != 1 || files.get(0).weight() != 1 || sample || keep() != null) {
      throw new UsageException(
          "a supplement takes one whole instrumentation profile, without a weight; merge first");
    }
    if (files.get(0).isStandardInput()) {
      throw new UsageException("a supplement does not read standard input; name a file");
    }
    warnOfIdle("a supplement", console, "renames", "instrFlags", "sampleFlags");
    supplementFlags.run(files.get(0).path(), samples, null, correlation, output, console);
    return DONE;
  }

  private int threads() {
    return threads > 0 ? threads : Parallel.threads();
  }

  private @Nullable Predicate<String> keep() {
    if (function == null && noFunction == null) {
      return null;
    }
    return name ->
        (function == null || matches(function, name))
            && (noFunction == null || !matches(noFunction, name));
  }

  /** An MD5 profile has only the name's hash, so there the pattern must be the whole name. */
  private static boolean matches(Pattern pattern, String name) {
    boolean hashed = name.chars().allMatch(Character::isDigit);
    return hashed
        ? name.equals(Long.toUnsignedString(Md5.guid(pattern.pattern())))
        : pattern.matcher(name).find();
  }

  /** llvm-profdata takes these in silence, so build scripts may well have them. */
  private void warnOfIdle(String what, Console console, String... mixins) {
    for (String flag : given(mixins)) {
      console.tell(Notice.warning("cli.noEffect").with("flag", flag).with("what", what));
    }
  }

  private List<String> given(String... mixins) {
    return Stream.of(mixins)
        .flatMap(name -> requireNonNull(spec.mixins().get(name)).options().stream())
        .map(option -> option.longestName())
        .filter(spec.commandLine().getParseResult()::hasMatchedOption)
        .toList();
  }
}
