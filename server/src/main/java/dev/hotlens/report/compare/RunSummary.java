package dev.hotlens.report.compare;

import dev.hotlens.heat.Measure;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.workspace.record.Recorder;
import dev.hotlens.workspace.runs.KeptRun;
import dev.hotlens.workspace.runs.RunStore;
import java.nio.file.Path;
import java.util.Map;

/** What {@code record} says when it is done. */
public final class RunSummary {
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          2, "SIGINT", 4, "SIGILL", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 9, "SIGKILL", 11,
          "SIGSEGV", 13, "SIGPIPE", 15, "SIGTERM");

  private RunSummary() {}

  public static String of(Recorder.Result result, Path root) {
    KeptRun run = result.run();
    Measure measure = result.measure();
    String kept =
        "Kept as "
            + LocalFiles.nameOf(root, run.profile())
            + " ("
            + Numbers.bytes(run.profile().toFile().length())
            + ")";
    if (measure == null) {
      return kept + ".";
    }
    int repeats = run.manifest().repeats().size();
    String median = repeats > 1 && run.status() == 0 ? ", the median of " + repeats + " runs" : "";
    return kept + ": " + cost(measure) + median + ".";
  }

  /** What to run next. */
  public static String advice(KeptRun run) {
    return RunStore.baselineFor(run).isEmpty()
        ? "`hotlens top` and `hotlens annotate` show where it went."
        : "`hotlens compare` tells whether it got faster.";
  }

  /** "3", or "139 (SIGSEGV)" for what a shell reports of a signal. */
  public static String status(int status) {
    String signal = SIGNALS.get(status - 128);
    return status + (signal == null ? "" : " (" + signal + ")");
  }

  private static String cost(Measure measure) {
    String samples = Numbers.counted(Math.round(measure.observations()), "samples");
    Measure.Worth worth = measure.worth();
    if (worth == null) {
      return samples;
    }
    double whole = worth.perCount() * measure.observations();
    return (worth.isTime()
            ? ChangeWords.seconds(whole) + " of CPU time"
            : Numbers.compact(Math.round(whole)) + " " + worth.event())
        + " in "
        + samples;
  }
}
