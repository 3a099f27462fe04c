package dev.hotlens.cli;

import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Selection;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.transform.generate.GenerateOptions;
import dev.hotlens.transform.generate.Generated;
import dev.hotlens.transform.generate.Generation;
import dev.hotlens.transform.generate.Generator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Turn a perf recording into a profile for -fprofile-sample-use. Takes llvm-profgen's flags, with one dash or two.")
final class GenerateCommand extends Subcommand {
  enum Format {
    EXTBINARY,
    BINARY,
    TEXT
  }

  private static final String NO_DISASSEMBLY = "use llvm-objdump";
  private static final String NO_STEPS =
      "Hotlens goes from the recording to the profile in one step";
  private static final Map<String, String> LACKING =
      Map.ofEntries(
          Map.entry("show-disassembly", NO_DISASSEMBLY),
          Map.entry("show-disassembly-only", NO_DISASSEMBLY),
          Map.entry("skip-symbolization", NO_STEPS),
          Map.entry("unsymbolized-profile", NO_STEPS),
          Map.entry("llvm-sample-profile", "reshape a profile with hotlens merge"),
          Map.entry("debug-binary", "name its folder with --debug-path"),
          Map.entry("dwp", "put it beside the binary, or name its folder with --debug-path"),
          Map.entry("kernel", "name vmlinux with --binary"),
          Map.entry("infer-missing-frames", "frames that tail calls removed are not inferred"),
          Map.entry("data-access-perftrace", "vtable counts are not generated"));

  @Option(
      names = {"--perfdata", "--pd", "--perfscript", "--ps"},
      paramLabel = "FILE",
      required = true,
      description = "A perf.data, or the text of perf script.")
  Path recording;

  @Option(
      names = "--binary",
      paramLabel = "FILE",
      description = "The program or library (default: the program that was recorded).")
  @Nullable Path binary;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The profile to write; - for standard output.")
  String output;

  @Option(names = "--format", description = "extbinary (default), binary or text.")
  Format format = Format.EXTBINARY;

  @Option(names = "--use-md5", description = "Store hashes in place of names.")
  boolean useMd5;

  @Option(
      names = "--debug-path",
      paramLabel = "FOLDER",
      description = "Where separate debug files are.")
  List<Path> debugPaths = new ArrayList<>();

  @Option(
      names = {"--perf-event", "--event"},
      paramLabel = "NAME",
      description = "The event to use (default: the first).")
  @Nullable String event;

  @Option(names = "--pid", paramLabel = "ID|NAME", description = "Only this process's samples.")
  List<String> processes = new ArrayList<>();

  @Option(names = "--tid", paramLabel = "ID|NAME", description = "Only this thread's samples.")
  List<String> threads = new ArrayList<>();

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
      names = "--use-dwarf-correlation",
      description = "Go by lines in a binary with pseudo-probes, as Hotlens always does.")
  boolean useDwarf;

  @Option(
      names = "--ignore-stack-samples",
      description = "Write no contexts, even if the recording has call stacks.")
  boolean ignoreStacks;

  @Option(
      names = "--gen-cs-nested-profile",
      description = "Nest contexts (default); =0 writes them flat.")
  boolean nested = true;

  @Option(
      names = "--generate-merged-base-profiles",
      description = "When nesting, also add each context to its function's own record.")
  boolean copyToBase;

  @Option(names = "--csspgo-preinliner", description = "Only =0: Hotlens has no pre-inliner.")
  boolean preInliner;

  @Option(
      names = "--compress-recursion",
      paramLabel = "N",
      description = "The longest cycle of frames to fold; 0 for none, -1 (default) for any.")
  int recursion = -1;

  @Option(
      names = "--csprof-max-context-depth",
      paramLabel = "N",
      description = "The most frames of a context; -1 (default) for all.")
  int maxDepth = -1;

  @Option(
      names = "--csprof-merge-cold-context",
      description = "Shorten cold contexts and add them up (default); =0 keeps them.")
  boolean mergeCold = true;

  @Option(
      names = "--csprof-max-cold-context-depth",
      paramLabel = "N",
      description = "The frames that a cold context keeps (default: 1).")
  int coldDepth = 1;

  @Override
  String[] prepare(CommandLine parser, String[] arguments) {
    return LlvmFlags.respell(parser, arguments, LACKING);
  }

  @Override
  int run(Console console) {
    if (preInliner) {
      throw new UsageException("--csspgo-preinliner is not supported: Hotlens has no pre-inliner");
    }
    if (maxDepth == 0 || coldDepth < 1) {
      throw new UsageException("a context needs a depth of at least 1");
    }
    var contexts =
        new GenerateOptions.Contexts(
            nested, copyToBase, recursion, maxDepth, mergeCold ? coldDepth : 0);
    var options =
        new GenerateOptions(
            new Selection(event, processes, threads),
            debugPaths,
            updateTotalSamples,
            fillZero,
            populateSymbolList,
            trimCold,
            ignoreStacks ? null : contexts);
    Destination destination = OutputOption.destination(output, console);
    Generation.refuseAsOutput(
        destination, Stream.concat(Stream.of(recording), Stream.ofNullable(binary)).toList());
    Generated made =
        Generator.run(
            InputFile.open(Recording.mainFileOf(recording)),
            binary,
            options,
            console.environment(),
            console);
    Generated generated =
        useMd5 ? new Generated(made.profile().hashed(), made.origin(), made.notices()) : made;
    var writer = new SampleWriter(SampleFormat.valueOf(format.name()));
    console.tell(Notice.plain(generated.write(writer, destination, console::tell, console)));
    return DONE;
  }
}
