package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Basis;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.remarks.LostOptimisations;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.compare.ChangeLists;
import dev.hotlens.report.compare.ComparisonJson;
import dev.hotlens.report.compare.ComparisonText;
import dev.hotlens.report.remarks.LostOutput;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.remarks.BuildPair;
import dev.hotlens.workspace.runs.LatestRuns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Tell whether the program got faster from one run to another, and where.")
final class CompareCommand extends Subcommand {
  /** The report names its files itself, and needs no source to compare a function. */
  private static final Set<String> NO_NEWS =
      Set.of("workspace.using", "perf.withoutSource", StackHeat.SYMBOLS_ONLY);

  enum Format {
    TEXT,
    JSON
  }

  enum By {
    TIME,
    SHARE
  }

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "A",
      description = "The profile before (default: the last run but one).")
  @Nullable String before;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "B",
      description = "The profile after (default: the last run).")
  @Nullable String after;

  @Option(
      names = "--baseline-binary",
      paramLabel = "FILE",
      description = "An executable or library of A; may be repeated (default: as for B).")
  List<String> baselineBinaries = new ArrayList<>();

  @Option(
      names = "--baseline-remarks",
      paramLabel = "FILE",
      description = "A's remark files, a folder or a pattern (default: kept with A, or found).")
  List<String> baselineRemarks = new ArrayList<>();

  @Option(
      names = "--by",
      description =
          "time, which is also events or executions (default, where both tell); or share.")
  @Nullable By by;

  @Option(names = "--format", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Option(
      names = "--all",
      description = "Also list what is the same, or moved no more than noise explains.")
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
    Snapshot snapshot =
        source.load(files(console), notice -> !NO_NEWS.contains(notice.code()), console);
    LoadedProfile was = requireNonNull(snapshot.baseline());
    LoadedProfile is = requireNonNull(snapshot.active());

    var judge = new Judge(was, is, basisOf(was, is));
    console.tell(judge.notices());
    if (by == null
        && judge.basis().quantity() == Basis.Quantity.EXECUTIONS
        && judge.whole().isChange()) {
      console.tell(Notice.info("compare.byExecutions"));
    }
    var workspace = new WorkspaceView(snapshot, Map.of());
    var lists = new ChangeLists(workspace, new Comparison(workspace, judge, console), all);
    BuildPair builds =
        BuildPair.of(
            snapshot, source.spelled(baselineRemarks), !baselineBinaries.isEmpty(), console);
    var lost = new LostOutput(workspace, new LostOptimisations(workspace, builds, console));
    console.tellSome(lost.optimisations().notices());
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT -> {
              new ComparisonText(lists, Math.max(0, top), out).print();
              lost.print(Math.max(0, top), out);
            }
            case JSON -> new ComparisonJson(lists, out).write(lost);
          }
        });
    return DONE;
  }

  private Settings files(Console console) {
    if (before != null && after == null) {
      throw new UsageException("name two profiles, or none for the last two runs");
    }
    List<String> names =
        before == null || after == null
            ? LatestRuns.lastTwo(source.root(), console).stream().map(Path::toString).toList()
            : source.spelled(List.of(before, after));
    var files = new JsonObject();
    files.add("baseline", SettingFlags.array(names.subList(0, 1)));
    files.add("profiles", SettingFlags.array(names.subList(1, 2)));
    files.add("baselineBinaries", SettingFlags.array(source.spelled(baselineBinaries)));
    return SettingFlags.checked(files);
  }

  private Basis basisOf(LoadedProfile was, LoadedProfile is) {
    Basis best = Basis.of(was, is);
    if (by == By.SHARE) {
      return best.byShare();
    }
    Notice mismatch = best.mismatch();
    if (mismatch != null && was.measure().worth() != null && is.measure().worth() != null) {
      throw new BadInputException(
          new Notice(Notice.Severity.ERROR, mismatch.code(), mismatch.fields()));
    }
    if (by == By.TIME && best.isByShare()) {
      throw new BadInputException(Notice.error("compare.noTime"));
    }
    return best;
  }
}
