package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.ChosenContext;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.Ranking;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.protocol.Calls;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.annotate.AnnotateHtml;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.annotate.AnnotateText;
import dev.hotlens.report.annotate.HottestCode;
import dev.hotlens.report.editor.CallLists;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.top.TopText;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Print source with its counts. With no FILE, text shows the hottest passages, HTML holds every file of the workspace, and JSON everything.")
final class AnnotateCommand extends Subcommand {
  private static final int PASSAGES = 6;

  /** In a program with more files, passages check only the files that have a bearing on them. */
  private static final int FILES_CHECKED = 100;

  enum Format {
    TEXT,
    JSON,
    HTML
  }

  /**
   * The files to warn of.
   *
   * @param placed those whose texts are checked
   * @param counted those whose counts are checked, which include the placed
   * @param isAll false if colder files are left out
   */
  private record Checked(List<ProfiledFile> placed, List<ProfiledFile> counted, boolean isAll) {}

  @Parameters(paramLabel = "FILE", description = "Source files.")
  List<String> files = new ArrayList<>();

  @Option(
      names = "--format",
      description = "text, json or html (default: html for an output named so, else text).")
  @Nullable Format format;

  @Option(
      names = "--top",
      paramLabel = "N",
      description =
          "With no FILE, the most passages in text (default: 6) or files in HTML (default: all).")
  @Nullable Integer top;

  @Option(
      names = "--calls",
      paramLabel = "LINE",
      description =
          "List the callers, callees and contexts of the function around this line of FILE.")
  int callsLine;

  @Option(
      names = "--context",
      paramLabel = "N",
      description = "With --calls, show the function's lines in its Nth context alone.")
  int context;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "An earlier profile, against which text and HTML show what changed.")
  List<String> baseline = new ArrayList<>();

  @Option(
      names = "--baseline-binary",
      paramLabel = "FILE",
      description = "An executable or library of the baseline; may be repeated.")
  List<String> baselineBinaries = new ArrayList<>();

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin ReplayOption replay = new ReplayOption();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    if ((callsLine > 0 && files.size() != 1) || (context > 0 && callsLine <= 0)) {
      throw new UsageException("--calls needs one FILE, and --context needs --calls");
    }
    UsageException.requireAtLeastOne("--top", top);
    Snapshot loaded = source.load(baselineSettings(), replay::isNews, console);
    console.tell(Judge.noticesOf(loaded));
    Snapshot snapshot =
        replay.applyTo(
            loaded,
            () ->
                chosen(loaded, console).stream()
                    .map(ProfiledFile::path)
                    .filter(path -> !files.isEmpty() || path.startsWith(loaded.root()))
                    .toList(),
            console);
    LoadedProfile profile = requireNonNull(snapshot.active());
    var workspace = new WorkspaceView(snapshot, Map.of());
    HottestCode hottest =
        files.isEmpty() && format() == Format.TEXT ? hottest(workspace, console) : null;
    Checked checked = checked(hottest, snapshot, console);
    List<AnnotatedFile> annotated =
        new ArrayList<>(workspace.annotateAll(profile, checked.placed(), console));
    Calls calls = callsLine > 0 ? focus(workspace, annotated) : null;
    List<Notice> notices = tell(checked, annotated, snapshot, console);
    output.print(
        console,
        out -> {
          switch (format()) {
            case JSON -> AnnotateJson.write(workspace, profile, annotated, out);
            case HTML -> printHtml(workspace, annotated, notices, out, console);
            case TEXT -> {
              var text =
                  new AnnotateText(workspace, profile, out, output.isTerminalInColour(console));
              if (hottest != null) {
                text.printHottest(hottest);
                var program = new ProgramRanking(profile, snapshot.root(), false, console);
                new TopText(workspace, program, out).printOutside();
              } else if (calls != null && context == 0) {
                text.printCalls(calls);
              } else {
                annotated.forEach(text::printFile);
              }
            }
          }
        });
    return DONE;
  }

  private Settings baselineSettings() {
    var settings = new JsonObject();
    if (!baseline.isEmpty()) {
      settings.add("baseline", SettingFlags.array(source.spelled(baseline)));
    }
    if (!baselineBinaries.isEmpty()) {
      settings.add("baselineBinaries", SettingFlags.array(source.spelled(baselineBinaries)));
    }
    return SettingFlags.checked(settings);
  }

  private Format format() {
    String name = output.file.toLowerCase(Locale.ROOT);
    return format != null
        ? format
        : name.endsWith(".html") || name.endsWith(".htm") ? Format.HTML : Format.TEXT;
  }

  private void printHtml(
      WorkspaceView workspace,
      List<AnnotatedFile> annotated,
      List<Notice> more,
      PrintWriter out,
      Console console) {
    LoadedProfile profile = requireNonNull(workspace.snapshot().active());
    List<AnnotatedFile> shown = annotated;
    int leftOut = 0;
    if (files.isEmpty()) {
      List<ProfiledFile> all = new Ranking(workspace, profile, console).allFiles();
      shown =
          all.stream()
              .limit(requireNonNullElse(top, all.size()))
              .map(file -> workspace.annotate(profile, file))
              .toList();
      leftOut = all.size() - shown.size();
    }
    List<Notice> notices =
        Stream.concat(workspace.snapshot().notices().stream().filter(replay::isNews), more.stream())
            .toList();
    new AnnotateHtml(workspace, profile, out).print(shown, leftOut, notices, console);
  }

  private List<ProfiledFile> chosen(Snapshot snapshot, Console console) {
    LoadedProfile profile = requireNonNull(snapshot.active());
    if (files.isEmpty()) {
      return profile.allFiles(console).stream().filter(ProfiledFile::hasLinesOrFunctions).toList();
    }
    return files.stream()
        .map(
            name -> {
              Path path = InputFile.open(source.resolve(name)).path();
              ProfiledFile file = profile.file(path);
              if (file == null) {
                profile
                    .ambiguities()
                    .forEach(ambiguity -> console.tell(ambiguity.notice(snapshot.root())));
                throw new BadInputException(
                    name,
                    "it is none of the source files of " + Headline.files(profile.programs()),
                    "Run `hotlens doctor " + name + "` to see why");
              }
              return file;
            })
        .toList();
  }

  /** Meanwhile ranks the functions for the list of those outside, which the profile then keeps. */
  private HottestCode hottest(WorkspaceView workspace, Console console) {
    Snapshot snapshot = workspace.snapshot();
    LoadedProfile profile = requireNonNull(snapshot.active());
    var ranking = new Ranking(workspace, profile, console);
    var hottest = new Lazy<>(() -> new HottestCode(ranking, requireNonNullElse(top, PASSAGES)));
    Parallel.all(
        console, hottest, () -> new ProgramRanking(profile, snapshot.root(), false, console));
    return hottest.get();
  }

  private Checked checked(@Nullable HottestCode hottest, Snapshot snapshot, Console console) {
    boolean isLarge =
        hottest != null
            && requireNonNull(snapshot.active()).listFiles(console).size() > FILES_CHECKED;
    if (hottest != null && isLarge && !hottest.files().isEmpty()) {
      List<ProfiledFile> inReach = hottest.filesInReach();
      // An older profile's counts may be lost with its text, and then only that tells of them.
      boolean isOlder = requireNonNull(snapshot.active()).mayBeOlderThanBuild();
      return new Checked(isOlder ? inReach : hottest.files(), inReach, false);
    }
    List<ProfiledFile> all = chosen(snapshot, console);
    // Where nothing ran, some of the files must tell why.
    List<ProfiledFile> placed =
        isLarge
            ? all.stream()
                .filter(file -> file.path().startsWith(snapshot.root()))
                .limit(FILES_CHECKED)
                .toList()
            : all;
    return new Checked(placed, all, !isLarge);
  }

  /** Narrows the one file to the chosen context, if one was chosen. */
  private Calls focus(WorkspaceView workspace, List<AnnotatedFile> annotated) {
    AnnotatedFile file = annotated.get(0);
    Calls calls =
        CallLists.around(new FileView(workspace, file.path(), file.document(), null), callsLine);
    if (context > calls.contexts().size()) {
      throw new UsageException(
          "the function at line " + callsLine + " has " + calls.contexts().size() + " contexts");
    }
    if (context > 0) {
      ChosenContext chosen =
          ChosenContext.find(file, callsLine, calls.contexts().get(context - 1).id());
      annotated.set(
          0,
          requireNonNull(new FileView(workspace, file.path(), file.document(), chosen).active()));
    }
    return calls;
  }

  /** Prints the notices that placing the counts gave, and returns those that are of no one file. */
  private List<Notice> tell(
      Checked checked, List<AnnotatedFile> annotated, Snapshot snapshot, Console console) {
    LoadedProfile profile = requireNonNull(snapshot.active());
    Predicate<Path> isOwn = path -> !files.isEmpty() || path.startsWith(snapshot.root());
    List<AnnotatedFile> own = annotated.stream().filter(file -> isOwn.test(file.path())).toList();
    Set<Path> placed = own.stream().map(AnnotatedFile::path).collect(Collectors.toSet());
    List<Notice> notices =
        checked.counted().stream()
            .filter(file -> isOwn.test(file.path()))
            .flatMap(
                file ->
                    (placed.contains(file.path()) ? file.notices() : file.heat().notices())
                        .stream())
            .filter(notice -> !files.isEmpty() || notice.severity() != Notice.Severity.INFO)
            .distinct()
            .toList();
    console.tellSome(notices);
    List<Notice> general =
        new ArrayList<>(
            profile.ambiguities().stream()
                .map(ambiguity -> ambiguity.notice(snapshot.root()))
                .toList());
    console.tellSome(general);
    int told = general.size();
    long unverified =
        files.isEmpty() ? own.stream().filter(file -> !file.file().verified()).count() : 0;
    if (unverified > 0) {
      Notice notice =
          checked.isAll()
              ? Notice.info("cli.unverifiedFiles")
              : Notice.info("cli.unverifiedHottest").with("checked", own.size());
      general.add(notice.with("files", Numbers.counted(unverified, "files")));
    }
    if (own.stream()
            .flatMap(file -> file.functions().stream())
            .noneMatch(function -> function.isCounted())
        && own.stream().allMatch(file -> file.lines().isEmpty())) {
      general.add(
          Notice.warning("cli.nothingReached")
              .with(
                  "where",
                  files.isEmpty() ? "a file in " + snapshot.root() : String.join(", ", files)));
    }
    console.tell(general.subList(told, general.size()));
    return general;
  }
}
