package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.Findings;
import dev.hotlens.analysis.remarks.PlacedFinding;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.protocol.Settings;
import dev.hotlens.remarks.RemarkFormat;
import dev.hotlens.report.remarks.RemarksJson;
import dev.hotlens.report.remarks.RemarksText;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.RemarkSearch;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.remarks.BuildRemarks;
import dev.hotlens.workspace.remarks.RemarkLoader;
import dev.hotlens.workspace.remarks.Scope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List what the compiler could not optimise in hot code, and why.")
final class RemarksCommand extends Subcommand {
  private static final int ROWS_OF_TEXT = 20;

  enum Format {
    TEXT,
    JSON
  }

  @Parameters(
      paramLabel = "FILE",
      description = "Remark files to read, or source files to keep to; a folder stands for either.")
  List<String> files = new ArrayList<>();

  @Option(
      names = "--remarks",
      paramLabel = "FILE",
      description = "A remark file, a folder or a pattern; may be repeated (default: found).")
  List<String> remarks = new ArrayList<>();

  @Option(names = "--all", description = "Every remark, not only what was missed on hot lines.")
  boolean all;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "The most remarks to list (default: 20 in text; all in JSON or with --all).")
  @Nullable Integer top;

  @Option(names = "--format", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin ReplayOption replay = new ReplayOption();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    UsageException.requireAtLeastOne("--top", top);
    Snapshot snapshot = source.load(Settings.NONE, replay::isNews, console);
    LoadedProfile profile = requireNonNull(snapshot.active());
    List<String> named = new ArrayList<>(source.spelled(remarks));
    List<Path> sources = new ArrayList<>();
    sortFiles(snapshot, named, sources, console);
    List<String> entries = named.isEmpty() ? snapshot.options().remarks() : named;
    List<Path> paths = new RemarkSearch().find(snapshot, profile.programs(), entries, console);
    BuildRemarks build =
        new RemarkLoader(all ? Scope.ALL : Scope.HOT).load(snapshot, profile, paths, console);
    snapshot = replay.applyAsProfiledTo(snapshot, build::editableSources, console);

    var findings = new Findings(requireNonNull(snapshot.active()), build, all, console);
    console.tellSome(findings.notices());
    if (build.files().isEmpty()) {
      return FAILED;
    }
    var workspace = new WorkspaceView(snapshot, Map.of());
    List<PlacedFinding> ranked =
        findings.ranked(workspace).stream().filter(each -> isAmong(each.path(), sources)).toList();
    int limit =
        requireNonNullElse(top, all || format == Format.JSON ? ranked.size() : ROWS_OF_TEXT);
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT -> new RemarksText(workspace, findings, ranked, all).print(limit, out);
            case JSON ->
                new RemarksJson(workspace, findings)
                    .write(ranked.stream().limit(limit).toList(), out);
          }
        });
    return !named.isEmpty() && build.files().size() < paths.size() ? FAILED : DONE;
  }

  /**
   * A file that is neither the program's source nor a folder is read, so that its fault is told.
   */
  private void sortFiles(
      Snapshot snapshot, List<String> named, List<Path> sources, Console console) {
    for (String name : files) {
      Path path = LocalFiles.canonical(snapshot.root(), source.resolve(name));
      boolean isSource =
          Files.isDirectory(path)
              ? new RemarkSearch().below(path, console).isEmpty()
              : Files.exists(path)
                  && !RemarkFormat.isRemarkFile(path)
                  && requireNonNull(snapshot.active()).fileForPlaces(path) != null;
      if (isSource) {
        sources.add(path);
      } else {
        named.addAll(source.spelled(List.of(name)));
      }
    }
  }

  private static boolean isAmong(@Nullable Path file, List<Path> sources) {
    return sources.isEmpty() || (file != null && sources.stream().anyMatch(file::startsWith));
  }
}
