package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.io.Notice;
import dev.hotlens.report.compare.ComparisonReport;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Tell what got hotter or colder from one profile to another, as shares of each total.")
final class CompareCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON
  }

  @Parameters(index = "0", paramLabel = "A", description = "The profile before.")
  String before;

  @Parameters(index = "1", paramLabel = "B", description = "The profile after.")
  String after;

  @Option(names = "--format", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Option(
      names = "--all",
      description = "Also list what moved too little to matter, or no more than sampling explains.")
  boolean all;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "The most functions and lines in text (default: 20).")
  int top = 20;

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    var files = new JsonObject();
    files.add("baseline", SettingFlags.array(source.spelled(List.of(before))));
    files.add("profiles", SettingFlags.array(source.spelled(List.of(after))));
    Snapshot snapshot = source.load(SettingFlags.checked(files), notice -> true, console);
    LoadedProfile was = requireNonNull(snapshot.baseline());
    LoadedProfile is = requireNonNull(snapshot.active());
    if (was.kind() != is.kind()) {
      console.tell(
          Notice.warning("compare.unlikeKinds")
              .with("before", was.kind().title())
              .with("after", is.kind().title()));
    }
    var report =
        new ComparisonReport(
            new WorkspaceView(snapshot, Map.of()), Comparison.of(was, is, all, console));
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT -> report.printText(Math.max(0, top), out);
            case JSON -> report.printJson(out);
          }
        });
    return DONE;
  }
}
