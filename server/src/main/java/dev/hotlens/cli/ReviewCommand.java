package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.analysis.review.Gate;
import dev.hotlens.analysis.review.GitDiff;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.analysis.review.PatchDiff;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.review.ReviewJson;
import dev.hotlens.report.review.ReviewMarkdown;
import dev.hotlens.report.review.ReviewSarif;
import dev.hotlens.report.review.ReviewText;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Rank changes by the heat that they touch.")
final class ReviewCommand extends Subcommand {
  enum Format {
    TEXT,
    MARKDOWN,
    JSON,
    SARIF
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "BASE[..HEAD]",
      description =
          "What to compare (default: HEAD with the working tree). BASE... starts at the merge base; - reads a patch from standard input.")
  @Nullable String range;

  @Option(names = "--patch", paramLabel = "FILE", description = "Review a unified diff instead.")
  @Nullable String patch;

  @Option(names = "--format", description = "text (default), markdown, json or sarif.")
  Format format = Format.TEXT;

  @Option(
      names = "--fail-on",
      paramLabel = "HEAT",
      description =
          "Exit with 3 if a change is hot, warm, or within a grade such as top-50, or could not be read.")
  @Nullable String failOn;

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin ReplayOption replay = new ReplayOption();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    Gate gate = failOn == null ? null : Gate.parse(failOn);
    if (failOn != null && gate == null) {
      throw new UsageException(
          "--fail-on must be hot, warm or a grade from top-1 to top-100, not " + failOn);
    }
    if (patch != null && range != null) {
      throw new UsageException("name either revisions or a patch");
    }
    Snapshot loaded = source.load(Settings.NONE, replay::isNews, console);
    if (gate != null
        && gate.isGrade()
        && requireNonNull(loaded.active()).info().measure().hasTotals()) {
      throw new UsageException(
          "a perf recording has no grades; use --fail-on hot, with --perf-hot-percent");
    }
    Diff diff = diff(loaded, console);
    Snapshot snapshot =
        replay.applyAsProfiledTo(
            loaded, () -> profiledFiles(diff, requireNonNull(loaded.active())), console);

    HotPaths review =
        HotPaths.of(snapshot.root(), diff, requireNonNull(snapshot.active()), console);
    console.tellSome(review.notices());
    var workspace = new WorkspaceView(snapshot, Map.of());
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT -> new ReviewText(workspace, review).print(out);
            case MARKDOWN -> new ReviewMarkdown(workspace, review, gate).print(out);
            case JSON -> new ReviewJson(workspace, review).print(out);
            case SARIF -> new ReviewSarif(workspace, review).print(out);
          }
        });
    return gate == null ? DONE : judge(review, gate, console);
  }

  private int judge(HotPaths review, Gate gate, Console console) {
    long tripping = gate.countTripping(review);
    if (tripping > 0) {
      console.tell(
          Notice.info("review.gateTripped")
              .with("gate", gate.id())
              .with("changes", Numbers.counted(tripping, "changes")));
    } else if (!review.gaps().isEmpty()) {
      console.tell(
          Notice.info("review.gateUnread")
              .with("gate", gate.id())
              .with("gaps", Numbers.counted(review.gaps().size(), "gaps")));
    }
    return gate.passes(review) ? DONE : GATE_TRIPPED;
  }

  private Diff diff(Snapshot snapshot, Console console) {
    Predicate<Path> isSource = HotPaths.sourceFiles(requireNonNull(snapshot.active()));
    String file = "-".equals(range) ? range : patch;
    if (file != null) {
      return PatchDiff.of(
          snapshot.root(),
          file.equals("-") ? "standard input" : file,
          console.read(file),
          isSource,
          console.environment());
    }
    return GitDiff.of(
        new WorkspaceView(snapshot, Map.of()),
        requireNonNullElse(range, snapshot.options().reviewBase()),
        isSource);
  }

  private static List<Path> profiledFiles(Diff diff, LoadedProfile profile) {
    return diff.files().stream()
        .map(Diff.File::path)
        .filter(path -> Files.exists(path) && profile.file(path) != null)
        .toList();
  }
}
