package dev.hotlens.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.drift.DriftAnalysis;
import dev.hotlens.analysis.drift.DriftReport;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.drift.DriftOutput;
import dev.hotlens.report.drift.DriftWording;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Tell how much of a profile no longer fits today's code, and so whether to train again.")
final class DriftCommand extends Subcommand {
  enum Format {
    TEXT,
    JSON
  }

  @Option(
      names = "--new-binary",
      paramLabel = "FILE",
      description = "An instrumented build of today's code, for the exact answer; may be repeated.")
  List<String> newBinaries = new ArrayList<>();

  @Option(
      names = "--replay",
      description = "Run the compiler, as compile_commands.json says, for the exact answer.")
  boolean replay;

  @Option(
      names = "--fail-over",
      paramLabel = "PERCENT",
      description = "Exit with 3 if more than this share is lost, or cannot be judged.")
  @Nullable String failOver;

  @Option(names = "--format", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "The most functions in text (default: 20).")
  int top = 20;

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    double limit = limit();
    if (replay && !newBinaries.isEmpty()) {
      throw new UsageException("name either --new-binary or --replay");
    }
    Snapshot snapshot = load(console);
    LoadedProfile profile =
        requireNonNullElse(DriftAnalysis.profileIn(snapshot), snapshot.profiles().get(0));
    var workspace = new WorkspaceView(snapshot, Map.of());
    var analysis = new DriftAnalysis(snapshot, profile, console);
    DriftReport report =
        replay
            ? analysis.byReplay(workspace, console)
            : newBinaries.isEmpty()
                ? analysis.byText(workspace, console)
                : analysis.byBinaries(
                    workspace, newBinaries.stream().map(source::resolve).toList(), console);
    var printed = new DriftOutput(workspace, report);
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT -> printed.printText(Math.max(0, top), FrontEnd.COMMAND_LINE, out);
            case JSON -> printed.printJson(out);
          }
        });
    console.tell(new DriftWording(report, FrontEnd.COMMAND_LINE).notices());
    if (report.lostShare() * 100 <= limit) {
      return DONE;
    }
    console.tell(
        Notice.error("drift.overLimit")
            .with("share", Numbers.percent(report.lostShare()))
            .with("limit", Numbers.plain(limit)));
    return GATE_TRIPPED;
  }

  private double limit() {
    String number = requireNonNullElse(failOver, "100").strip().replaceFirst(" ?%$", "");
    if (!number.matches("\\d{1,3}(\\.\\d+)?|\\.\\d+") || Double.parseDouble(number) > 100) {
      throw new UsageException("--fail-over takes a percentage from 0 to 100, not " + failOver);
    }
    return Double.parseDouble(number);
  }

  /** CI may have kept only the profile. Then the new build tells where its functions are. */
  private Snapshot load(Console console) {
    boolean needsNewBuild =
        !newBinaries.isEmpty()
            && source.binaries.isEmpty()
            && source.loadLeniently(Settings.NONE, console).hasErrors();
    return source.load(
        needsNewBuild ? Settings.ofFiles(List.of(), source.spelled(newBinaries)) : Settings.NONE,
        notice ->
            notice.severity() != Notice.Severity.INFO || notice.code().startsWith("workspace."),
        console);
  }
}
