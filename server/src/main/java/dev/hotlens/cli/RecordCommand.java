package dev.hotlens.cli;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.process.Foreground;
import dev.hotlens.report.compare.RunSummary;
import dev.hotlens.report.format.Escape;
import dev.hotlens.transform.SparedFiles;
import dev.hotlens.workspace.record.Recorder;
import dev.hotlens.workspace.record.Sampling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Run a program under perf, and keep the run with its debug info and source.",
    customSynopsis = "hotlens record [OPTIONS] -- COMMAND...")
final class RecordCommand extends Subcommand {
  private static final int MAX_REPEATS = 100;

  @Parameters(
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "The program and its arguments.")
  List<String> command = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Keep the run here (default: in .hotlens/runs).")
  @Nullable Path output;

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Run it N times, so that compare can judge by the spread.")
  int repeats = 1;

  @Option(
      names = "--root",
      paramLabel = "FOLDER",
      description = "The top of the source tree (default: the current folder).")
  Path root = Path.of("");

  @Option(
      names = "--event",
      paramLabel = "NAME",
      description = "What to sample (default: " + Sampling.DEFAULT_EVENT + ", which is CPU time).")
  String event = Sampling.DEFAULT_EVENT;

  @Option(
      names = "--frequency",
      paramLabel = "N",
      description = "Samples a second (default: " + Sampling.DEFAULT_FREQUENCY + ").")
  int frequency = Sampling.DEFAULT_FREQUENCY;

  @Option(
      names = "--stack-size",
      paramLabel = "BYTES",
      description =
          "How much of the stack a sample holds (default: " + Sampling.DEFAULT_STACK_BYTES + ").")
  int stackBytes = Sampling.DEFAULT_STACK_BYTES;

  @Option(names = "--no-advice", description = "Do not say which command to run next.")
  boolean noAdvice;

  @Override
  String[] prepare(CommandLine parser, String[] arguments) {
    // The program's own flags are its own, with or without "--".
    parser.setStopAtPositional(true);
    return arguments;
  }

  @Override
  int run(Console console) {
    requireWithin("--repeat", repeats, 1, MAX_REPEATS);
    requireWithin("--frequency", frequency, 1, 100_000);
    requireWithin("--stack-size", stackBytes, Long.BYTES, Sampling.MAX_STACK_BYTES);
    if (output != null && output.toString().equals("-")) {
      throw new UsageException("-o needs a file, since standard output is the program's");
    }
    if (output != null) {
      SparedFiles.refuseAsOutput(Destination.file(output), List.of());
    }
    Path top = root.toAbsolutePath().normalize();
    if (!Files.isDirectory(top)) {
      throw new BadInputException(
          top.toString(), "it is not a folder", "Name the top of the source tree");
    }
    var job =
        new Recorder.Job(
            command,
            repeats,
            new Sampling(event, frequency, stackBytes),
            output == null ? null : output.toAbsolutePath().normalize());
    try (var foreground = new Foreground()) {
      // No progress is shown: it would run into the program's output.
      Recorder.Result result =
          new Recorder(top, console.environment(), job, Monitor.NONE).record(foreground);
      console.tell(result.notices());
      console.err().println(Escape.terminal(RunSummary.of(result, top)));
      if (!noAdvice && result.measure() != null) {
        console.err().println(RunSummary.advice(result.run()));
      }
      int status = result.run().status();
      if (status != 0 && !foreground.wasInterrupted()) {
        console.tell(
            Notice.error("record.programFailed")
                .with("program", command.get(0))
                .with("status", RunSummary.status(status)));
      }
      return status == 0 ? DONE : FAILED;
    }
  }

  private static void requireWithin(String flag, int value, int least, int most) {
    if (value < least || value > most) {
      throw new UsageException(flag + " must be from " + least + " to " + most);
    }
  }
}
