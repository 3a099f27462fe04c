package dev.hotlens.cli;

import dev.hotlens.profile.instr.InstrSum;
import picocli.CommandLine.Option;

/** The flags of a merge that concern only instrumentation profiles. */
final class InstrMergeFlags {
  @Option(
      names = "--sparse",
      description =
          "Drop the functions that never ran. For coverage only: PGO would no longer know that they are cold.")
  boolean sparse;

  @Option(
      names = "--keep-vtable-symbols",
      description = "Keep the names of vtables, as Hotlens always does.")
  boolean keepVtableSymbols;

  @Option(
      names = "--temporal-profile-trace-reservoir-size",
      paramLabel = "N",
      description = "The most temporal traces to keep (default: 100).")
  int traces = InstrSum.TraceLimits.DEFAULT.traces();

  @Option(
      names = "--temporal-profile-max-trace-length",
      paramLabel = "N",
      description = "The most functions of a trace (default: 10000).")
  int traceLength = InstrSum.TraceLimits.DEFAULT.length();

  InstrSum.TraceLimits traceLimits() {
    if (traces < 0 || traceLength < 0) {
      throw new UsageException("a limit on temporal traces cannot be negative");
    }
    return new InstrSum.TraceLimits(traces, traceLength);
  }
}
