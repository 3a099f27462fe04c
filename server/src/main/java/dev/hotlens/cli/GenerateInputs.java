package dev.hotlens.cli;

import dev.hotlens.binary.DebugPlaces;
import dev.hotlens.io.InputFile;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Selection;
import dev.hotlens.transform.generate.AddressBase;
import dev.hotlens.transform.generate.BinaryOptions;
import dev.hotlens.transform.generate.BinaryOptions.Correlation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code generate} that name its samples and its binary. */
final class GenerateInputs {
  @Option(
      names = {"--perfdata", "--pd", "--perfscript", "--ps", "--profile"},
      paramLabel = "FILE",
      description = "A perf.data, or the text of perf script.")
  @Nullable Path recording;

  @Option(
      names = {"--unsymbolized-profile", "--up"},
      paramLabel = "FILE",
      description = "In place of a recording: what --skip-symbolization wrote.")
  @Nullable Path unsymbolized;

  @Option(
      names = "--llvm-sample-profile",
      paramLabel = "FILE",
      description = "In place of a recording: a profile to pre-inline, trim and nest.")
  @Nullable Path profile;

  @Option(
      names = "--binary",
      paramLabel = "FILE",
      description = "The program or library (default: the program that was recorded).")
  @Nullable Path binary;

  @Option(names = "--kernel", description = "The binary is the Linux kernel.")
  boolean kernel;

  @Option(
      names = "--debug-binary",
      paramLabel = "FILE",
      description = "The file that has the binary's debug info.")
  @Nullable Path debugFile;

  @Option(
      names = "--dwp",
      paramLabel = "FILE",
      description = "The package of split debug info (default: BINARY.dwp).")
  @Nullable Path dwarfPackage;

  @Option(
      names = "--debug-path",
      paramLabel = "FOLDER",
      description = "Where separate debug files are.")
  List<Path> debugPaths = new ArrayList<>();

  @Option(
      names = "--use-dwarf-correlation",
      description = "Go by lines, even in a binary with pseudo-probes.")
  boolean useDwarf;

  @Option(
      names = "--load-function-from-symbol",
      description = "With probes, also take functions that have no debug info (default).")
  boolean functionsFromSymbols = true;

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
      names = "--use-offset",
      description = "Unsymbolized addresses count from the code's start (default); =0 from 0.")
  boolean useOffset = true;

  @Option(
      names = "--use-first-loadable-segment-as-base",
      description = "Unsymbolized addresses count from the binary's start.")
  boolean fromFirstSegment;

  /** Checks that one of them holds the samples. */
  List<Path> files() {
    if (Stream.of(recording, unsymbolized, profile).filter(Objects::nonNull).count() != 1) {
      throw new UsageException(
          "name one input, with --perfdata, --perfscript, --unsymbolized-profile or --llvm-sample-profile");
    }
    return Stream.of(recording, unsymbolized, profile, binary, debugFile, dwarfPackage)
        .filter(Objects::nonNull)
        .toList();
  }

  InputFile openRecording() {
    if (recording == null) {
      throw new UsageException("--skip-symbolization needs --perfdata or --perfscript");
    }
    return InputFile.open(Recording.mainFileOf(recording));
  }

  /** Only a recording tells which binary it is of. */
  Path namedBinary() {
    if (binary == null) {
      throw new UsageException("--unsymbolized-profile and --llvm-sample-profile need --binary");
    }
    return binary;
  }

  Selection selection() {
    return new Selection(event, processes, threads);
  }

  BinaryOptions binaryOptions(boolean formatHoldsProbes) {
    return new BinaryOptions(
        new DebugPlaces(debugPaths, debugFile, dwarfPackage),
        kernel,
        useDwarf
            ? Correlation.LINES
            : formatHoldsProbes ? Correlation.PROBES : Correlation.LINES_FOR_FORMAT,
        functionsFromSymbols);
  }

  AddressBase addressBase() {
    if (!useOffset) {
      return AddressBase.ZERO;
    }
    return fromFirstSegment ? AddressBase.FIRST_SEGMENT : AddressBase.FIRST_EXECUTABLE_SEGMENT;
  }
}
