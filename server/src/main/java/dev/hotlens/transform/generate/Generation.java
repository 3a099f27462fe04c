package dev.hotlens.transform.generate;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.SummaryBuilder;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleSum;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes one profile from a recording, of one of its binaries or of several. */
public final class Generation {
  private Generation() {}

  /** Refuses a file that is plainly something else than a recording. */
  public static Recording open(InputFile input, Monitor monitor) {
    ProfileFormat format = ProfileFormat.of(input);
    if (format.family() != ProfileFormat.Family.PERF && format != ProfileFormat.UNKNOWN) {
      throw format.mismatch(input.name(), "a perf recording or the text of perf script");
    }
    return Recording.open(input, monitor);
  }

  /** Reads the whole recording, once for each binary. */
  public static Generated of(
      Recording recording, List<Binary> binaries, GenerateOptions options, Monitor monitor) {
    var tally = new SampleTally(recording);
    var byInstruction = new SummaryBuilder();
    Set<Notice> notices = new LinkedHashSet<>(recording.notices(options.selection()));
    List<SampleProfile> profiles = new ArrayList<>();
    for (Binary binary : binaries) {
      var counter = new SampleCounter(recording, binary, options, tally, notices::add, monitor);
      Optional.ofNullable(counter.toProfile(byInstruction)).ifPresent(profiles::add);
      tally.endPass();
    }
    if (profiles.isEmpty()) {
      throw noSamples(recording, binaries.get(0));
    }
    notices.addAll(tally.leftOut());
    var sum = new SampleSum(Parallel.threads(), monitor);
    profiles.forEach(each -> sum.add(asFile(recording.file().name(), each), 1));
    SampleProfile profile = profiles.size() == 1 ? profiles.get(0) : sum.finish();
    Event event = recording.event(options.selection().event());
    String what =
        !event.branchStacks()
            ? "plain samples"
            : event.callChains() && options.contexts() != null
                ? "branch stacks with call stacks"
                : "branch stacks";
    return new Generated(
        event.branchStacks() ? profile : profile.withThresholdsAtMost(byInstruction.build()),
        tally.used() + (tally.used() < tally.taken() ? " of " + tally.taken() : "") + " " + what,
        List.copyOf(notices));
  }

  static BadInputException noSamples(Recording recording, Binary binary) {
    return new BadInputException(
        recording.file().name(),
        "none of its samples is in code that the debug info of "
            + binary.file().name()
            + " describes",
        "Name the binary that was profiled; for text, run perf script with --show-mmap-events");
  }

  /** A generated profile as a term of a {@link SampleSum}, whose errors give it this name. */
  public static SampleFile asFile(String name, SampleProfile profile) {
    return new SampleFile(name, SampleFormat.TEXT, "", false, false, profile);
  }
}
