package dev.hotlens.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.Destination;
import dev.hotlens.io.Notice;
import dev.hotlens.report.SupplementTable;
import dev.hotlens.transform.SparedFiles;
import dev.hotlens.transform.generate.RecordedBinaries;
import dev.hotlens.transform.instr.InstrOutput;
import dev.hotlens.transform.supplement.SampleInputs;
import dev.hotlens.transform.supplement.SupplementOptions;
import dev.hotlens.transform.supplement.SupplementPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What both spellings of a supplement take, and do. */
final class SupplementFlags {
  enum Names {
    ALL,
    LLVM
  }

  @Option(names = "--strategy", paramLabel = "NAME", description = "llvm (default) or entry-count.")
  String strategy = "llvm";

  @Option(
      names = "--scale-factor",
      paramLabel = "F",
      description = "For entry-count: executions for each sampled entry (default: 1).")
  @Nullable Double scaleFactor;

  @Option(
      names = "--match-names",
      description = "all (default) pairs every sound match, llvm only what llvm-profdata would.")
  Names matchNames = Names.ALL;

  @Option(
      names = "--suppl-min-size-threshold",
      paramLabel = "N",
      description = "Leave functions with fewer counters alone (default: 10).")
  long minCounters = SupplementOptions.DEFAULT_MIN_COUNTERS;

  @Option(
      names = "--zero-counter-threshold",
      paramLabel = "SHARE",
      description =
          "Above this share of zero counters, mark a function rather than scale it (default: 0.7).")
  float zeroShare = SupplementOptions.DEFAULT_ZERO_SHARE;

  @Option(
      names = "--instr-prof-cold-threshold",
      paramLabel = "N",
      description = "In place of the instrumentation profile's own.")
  long coldThreshold;

  @Option(
      names = "--dry-run",
      description = "Print what would become of each function, and write nothing.")
  boolean dryRun;

  void run(
      Path profile,
      Path samples,
      @Nullable Path binary,
      CorrelationFlags correlation,
      ProfileOutput output,
      Console console) {
    SupplementOptions options = options(output.instr());
    Destination destination = dryRun ? null : output.destination(console);
    if (destination != null) {
      SparedFiles.refuseAsOutput(
          destination, Stream.concat(Stream.of(samples), Stream.ofNullable(binary)).toList());
    }
    var inputs =
        new SampleInputs(
            List.of(samples), binary, RecordedBinaries.Search.usual(console.environment()));
    var plan =
        SupplementPlan.of(
            List.of(profile), inputs, correlation.correlator(console), options, console);
    console.tell(plan.notices());
    if (destination == null) {
      SupplementTable.print(plan, console.out());
      return;
    }
    SupplementTable.leftAlone(plan).forEach(console::tell);
    console.tell(Notice.plain(plan.write(destination, console::tell, console)));
  }

  private SupplementOptions options(InstrOutput output) {
    SupplementOptions.Strategy chosen = SupplementOptions.Strategy.named(strategy);
    if (chosen == null) {
      throw new UsageException("--strategy must be llvm or entry-count, not " + strategy);
    }
    if (scaleFactor != null
        && (chosen != SupplementOptions.Strategy.ENTRY_COUNT
            || !SupplementOptions.isScaleFactor(scaleFactor))) {
      throw new UsageException(
          "--scale-factor takes a number above 0, and needs --strategy entry-count");
    }
    if (minCounters < 0 || coldThreshold < 0 || !(zeroShare >= 0)) {
      throw new UsageException("a threshold cannot be negative");
    }
    return new SupplementOptions(
        chosen,
        requireNonNullElse(scaleFactor, 1.0),
        matchNames == Names.LLVM,
        minCounters,
        zeroShare,
        coldThreshold,
        output);
  }
}
