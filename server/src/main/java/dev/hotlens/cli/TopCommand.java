package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.heat.Replayer;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.top.TopJson;
import dev.hotlens.report.top.TopText;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Rank the functions of the whole program, libraries and the kernel included.")
final class TopCommand extends Subcommand {
  private static final int ROWS_OF_TEXT = 20;

  enum Format {
    TEXT,
    JSON
  }

  @Option(
      names = "--by",
      paramLabel = "ORDER",
      description = "self (default): a function's own code; or total: with all that it called.")
  Order order = Order.SELF;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "The most functions to list (default: 20 in text, all in JSON).")
  @Nullable Integer top;

  @Option(
      names = "--inlined",
      description = "List inlined functions by themselves, not as part of the symbol they are in.")
  boolean inlined;

  @Option(names = "--format", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    UsageException.requireAtLeastOne("--top", top);
    Snapshot snapshot = source.load(Settings.NONE, TopCommand::concernsFunctions, console);
    LoadedProfile profile = requireNonNull(snapshot.active());
    var workspace = new WorkspaceView(snapshot, Map.of());
    var ranking = new ProgramRanking(profile, snapshot.root(), inlined, console);
    if (order == Order.TOTAL && !ranking.hasTotals()) {
      console.tell(Notice.warning("top.noTotals"));
    }
    if (ranking.hidesInlined(console)) {
      console.tell(Notice.info("top.mostlyInlined"));
    }
    if (profile.measure().isCoverageOnly()) {
      console.tell(Notice.warning("top.coverageOnly"));
    }
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT ->
                new TopText(workspace, ranking, out)
                    .printRanking(order, requireNonNullElse(top, ROWS_OF_TEXT));
            case JSON ->
                new TopJson(workspace, ranking)
                    .write(order, requireNonNullElse(top, Integer.MAX_VALUE), out);
          }
        });
    return DONE;
  }

  private static boolean concernsFunctions(Notice notice) {
    return !notice.equals(Replayer.HOW_TO_GET_LINES)
        && !notice.code().equals(StackHeat.SYMBOLS_ONLY);
  }
}
