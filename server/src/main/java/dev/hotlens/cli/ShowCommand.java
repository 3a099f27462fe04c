package dev.hotlens.cli;

import dev.hotlens.profile.perf.Recording;
import dev.hotlens.report.contents.ContentsReport;
import dev.hotlens.report.contents.ProfileContents;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Tell what a profile is, what consumes it, its summary and its hottest functions. Needs no binary.")
final class ShowCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON
  }

  @Parameters(
      paramLabel = "PROFILE",
      description = "A profile or a perf recording; - for standard input.")
  Path profile;

  @Option(names = "--format", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Option(
      names = {"--top", "--topn"},
      paramLabel = "N",
      description = "How many functions to list (default: 10).")
  int top = 10;

  @Option(
      names = "--symbol-list",
      description = "Print the whole symbol list, numbered as symbolListCutoff counts.")
  boolean symbolList;

  @Mixin CutoffFlags cutoffs = new CutoffFlags();
  @Mixin CorrelationFlags correlation = new CorrelationFlags();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    var options = new Options(cutoffs.settings());
    var contents =
        ProfileContents.read(
            console.open(Recording.mainFileOf(profile)),
            Math.max(0, top),
            correlation.correlator(console),
            console);
    console.tell(contents.notices());
    var report = new ContentsReport(contents, options);
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT -> report.printText(symbolList, out);
            case JSON -> report.printJson(out);
          }
        });
    return DONE;
  }
}
