package dev.hotlens.transform.generate;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.code.Instructions;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.profile.sample.Trait;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways from a recording to the profile of one binary: in one step, or in several. */
public final class Generator {
  private Generator() {}

  /**
   * Reads the whole recording.
   *
   * @param binary null for the program that the recording is of
   */
  public static Generated run(
      InputFile input,
      @Nullable Path binary,
      GenerateOptions options,
      Environment environment,
      Monitor monitor) {
    Recording recording = Generation.open(input, monitor);
    Binary chosen = choose(recording, binary, options, environment, monitor);
    Generated made = Generation.of(recording, List.of(chosen), options, monitor);
    // Plain samples are no execution counts, and have a warning of their own.
    return recording.event(options.selection().event()).branchStacks()
        ? made.judgedBy(options.density())
        : made;
  }

  /** What {@link #skipSymbolization} writes, and where. */
  public record Unsymbolized(Destination output, AddressBase base) {}

  /** Stops at the counts by address. Returns a sentence on what was done. */
  public static String skipSymbolization(
      InputFile input,
      @Nullable Path binary,
      GenerateOptions options,
      Unsymbolized target,
      Environment environment,
      Consumer<Notice> listener,
      Monitor monitor) {
    Recording recording = Generation.open(input, monitor);
    Binary chosen = choose(recording, binary, options, environment, monitor);
    recording.notices(options.selection()).forEach(listener);
    var tally = new SampleTally(recording);
    UnsymbolizedWriter writer =
        new SampleCounter(recording, chosen, options, tally, listener, monitor)
            .toUnsymbolized(target.base());
    if (writer.runs() == 0) {
      throw Generation.noSamples(recording, chosen);
    }
    tally.leftOut().forEach(listener);
    target.output().write(monitor, writer::write);
    return "Wrote %s: %d runs of code from %d branch stacks, for --unsymbolized-profile"
        .formatted(target.output().name(), writer.runs(), tally.used());
  }

  /** Goes on from what {@link #skipSymbolization} wrote. */
  public static Generated fromUnsymbolized(
      Path binary, InputFile input, GenerateOptions options, AddressBase base, Monitor monitor) {
    Binary opened = options.binary().open(binary);
    Program program = decode(opened, options.binary().usesProbesOf(opened), options, monitor);
    List<Notice> notices = new ArrayList<>();
    SampleProfile profile =
        new UnsymbolizedReader(input, program, base, monitor).toProfile(options, notices::add);
    if (profile == null) {
      throw new BadInputException(
          Notice.error("generate.noRunFits").with("file", input.name()).with("binary", binary));
    }
    return new Generated(profile, input.name(), notices).judgedBy(options.density());
  }

  /** Pre-inlines, trims and nests a sample profile of this binary. */
  public static Generated fromProfile(
      Path binary, InputFile input, GenerateOptions options, Monitor monitor) {
    SampleFile file = SampleReader.read(input, monitor);
    boolean byProbes = file.profile().is(Trait.PROBE_BASED);
    Program program = decode(options.binary().open(binary), byProbes, options, monitor);
    List<Notice> notices = new ArrayList<>(file.notices());
    SampleProfile profile =
        new ProfileBuilder(program, options, notices::add, monitor).fromProfile(file.profile());
    return new Generated(profile, input.name(), notices).judgedBy(options.density());
  }

  private static Program decode(
      Binary binary, boolean byProbes, GenerateOptions options, Monitor monitor) {
    return Program.of(
        binary, new Instructions(binary, monitor), byProbes, options.binary(), monitor);
  }

  private static Binary choose(
      Recording recording,
      @Nullable Path binary,
      GenerateOptions options,
      Environment environment,
      Monitor monitor) {
    var search = RecordedBinaries.Search.usual(environment);
    return options
        .binary()
        .open(
            binary != null
                ? binary
                : new RecordedBinaries(recording, search, options, monitor)
                    .program()
                    .file()
                    .path());
  }
}
