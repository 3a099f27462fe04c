package dev.hotlens.analysis.compare;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two profiles, met on the text as it is now. In each list the greatest changes come first. It
 * serves one request.
 */
public final class Comparison {
  /**
   * A function or a line.
   *
   * @param line 0 for a function that has been deleted
   * @param text the function's name, or the line
   * @param change with all that it called, where the profiles tell
   * @param self of a function's own code; null if that is all that {@code change} holds
   */
  public record Row(
      Path path, int line, String text, Change change, @Nullable Change self, Shares shares) {
    /** Of a function and its callers, which all gained as much, the one that did the work leads. */
    double size() {
      return Math.abs(change.difference()) + (self == null ? 0 : Math.abs(self.difference()));
    }
  }

  /** A row's counts, absent where that profile has no data, and their parts of each total. */
  public record Shares(OptionalLong before, OptionalLong after, Shift shift) {}

  /** One local file under each profile; null where that profile does not know it. */
  private record Both(Path path, @Nullable AnnotatedFile before, @Nullable AnnotatedFile after) {}

  /** The rows of those functions whose source is at hand, and of their lines. */
  public record Rows(List<Row> functions, List<Row> lines) {}

  private static final Comparator<Row> GREATEST_FIRST =
      Comparator.<Row>comparingDouble(row -> -row.size())
          .thenComparing(Row::path)
          .thenComparingInt(Row::line)
          .thenComparing(Row::text);

  private final WorkspaceView workspace;
  private final Judge judge;
  private final Monitor monitor;
  private final List<ProfiledFile> filesBefore;
  private final List<ProfiledFile> filesAfter;
  private final Lazy<Rows> allRows = new Lazy<>(() -> findRows(true));
  private final Lazy<Rows> changedRows = new Lazy<>(() -> findRows(false));
  private final List<ProgramChanges.Entry> program;

  public Comparison(WorkspaceView workspace, Judge judge, Monitor monitor) {
    this.workspace = workspace;
    this.judge = judge;
    this.monitor = monitor;
    filesBefore = before().allFiles(monitor);
    filesAfter = after().allFiles(monitor);
    boolean bothHaveStacks = before().measure().hasTotals() && after().measure().hasTotals();
    program =
        bothHaveStacks
            ? new ProgramChanges(workspace.snapshot().root(), judge, monitor).entries()
            : List.of();
  }

  /** Of the baseline and the active profile; null if {@link Judge#of} is. */
  public static @Nullable Comparison of(WorkspaceView workspace, Monitor monitor) {
    Judge judge = Judge.of(workspace.snapshot());
    return judge == null ? null : new Comparison(workspace, judge, monitor);
  }

  public Judge judge() {
    return judge;
  }

  public LoadedProfile before() {
    return judge.before.profile();
  }

  public LoadedProfile after() {
    return judge.after.profile();
  }

  /** With {@code all}, also the rows that are the same. */
  public Rows rows(boolean all) {
    return (all ? allRows : changedRows).get();
  }

  /** Whether either profile counted a function in a file below this folder. */
  public boolean hasFunctionsBelow(Path folder) {
    return Stream.concat(filesBefore.stream(), filesAfter.stream())
        .anyMatch(file -> file.path().startsWith(folder) && hasCountedFunction(file));
  }

  /** Every function in the stacks, with or without source; empty for profiles without stacks. */
  public List<ProgramChanges.Entry> program() {
    return program;
  }

  private Rows findRows(boolean all) {
    Set<Path> paths = pathsThatMatter(filesBefore, filesAfter);
    if (!all) {
      removeSteady(paths);
    }
    Map<Path, AnnotatedFile> before = filesOf(before(), filesBefore, paths);
    Map<Path, AnnotatedFile> after = filesOf(after(), filesAfter, paths);
    boolean bothHaveLines = haveLines(filesBefore) && haveLines(filesAfter);
    var rows = new Rows(new ArrayList<>(), new ArrayList<>());
    List<Declared> was = new ArrayList<>();
    List<Declared> is = new ArrayList<>();
    for (Path path : paths) {
      monitor.checkCancelled();
      var both = new Both(path, fileAt(path, before, before()), fileAt(path, after, after()));
      was.addAll(Declared.in(both.before));
      is.addAll(Declared.in(both.after));
      if (bothHaveLines) {
        addLines(both, all, rows.lines);
      }
    }
    FunctionPair.match(was, is).forEach(pair -> addFunction(pair, all, rows.functions));
    rows.functions.sort(GREATEST_FIRST);
    rows.lines.sort(GREATEST_FIRST);
    return rows;
  }

  private void removeSteady(Set<Path> paths) {
    var steady = new SteadyFiles(judge);
    if (steady.canTell()) {
      Map<Path, ProfiledFile> before =
          filesBefore.stream().collect(Collectors.toMap(ProfiledFile::path, file -> file));
      for (ProfiledFile after : filesAfter) {
        monitor.checkCancelled();
        ProfiledFile was = before.get(after.path());
        if (was != null && steady.isSteady(was, after)) {
          paths.remove(after.path());
        }
      }
    }
  }

  /**
   * Sorted: the files with counts in either profile, and those to or from which one of their
   * functions may have moved. The others give no row, so their texts need not be found.
   */
  private static Set<Path> pathsThatMatter(List<ProfiledFile> before, List<ProfiledFile> after) {
    List<ProfiledFile> all = Stream.concat(before.stream(), after.stream()).toList();
    Set<Path> paths = new TreeSet<>();
    all.stream().filter(Comparison::hasCounts).forEach(file -> paths.add(file.path()));
    Set<String> names =
        all.stream()
            .filter(file -> paths.contains(file.path()))
            .flatMap(Comparison::namesIn)
            .collect(Collectors.toSet());
    all.stream()
        .filter(file -> namesIn(file).anyMatch(names::contains))
        .forEach(file -> paths.add(file.path()));
    return paths;
  }

  private static boolean hasCounts(ProfiledFile file) {
    return file.heat().lines().size() != 0 || hasCountedFunction(file);
  }

  private static boolean hasCountedFunction(ProfiledFile file) {
    return file.heat().declarations().stream()
        .anyMatch(each -> each.evidence() == Evidence.COUNTED);
  }

  private static Stream<String> namesIn(ProfiledFile file) {
    return file.heat().declarations().stream()
        .flatMap(each -> each.functions().stream())
        .map(FunctionHeat::name);
  }

  private Map<Path, AnnotatedFile> filesOf(
      LoadedProfile profile, List<ProfiledFile> all, Set<Path> paths) {
    List<ProfiledFile> files = all.stream().filter(file -> paths.contains(file.path())).toList();
    return workspace.annotateAll(profile, files, monitor).stream()
        .collect(Collectors.toMap(AnnotatedFile::path, file -> file));
  }

  /** A recording lists only the files with samples, but its binary may know others. */
  private @Nullable AnnotatedFile fileAt(
      Path path, Map<Path, AnnotatedFile> listed, LoadedProfile profile) {
    ProfiledFile unlisted = listed.containsKey(path) ? null : profile.file(path);
    return unlisted == null ? listed.get(path) : workspace.annotate(profile, unlisted);
  }

  private static boolean haveLines(List<ProfiledFile> files) {
    return files.stream().anyMatch(file -> file.heat().lines().size() != 0);
  }

  private void addFunction(FunctionPair pair, boolean all, List<Row> functions) {
    boolean totals = judge.usesTotals();
    Shares shares = shares(weightOf(pair.before()), weightOf(pair.after()));
    Change change =
        shares.before.isEmpty() && shares.after.isEmpty() ? null : pair.change(judge, totals);
    if (change != null && (all || change.isChange())) {
      Declared latest = pair.latest();
      functions.add(
          new Row(
              latest.file().path(),
              latest.line(),
              latest.name(),
              change,
              totals ? pair.change(judge, false) : null,
              shares));
    }
  }

  private OptionalLong weightOf(@Nullable Declared function) {
    if (function == null || !function.isCounted()) {
      return OptionalLong.empty();
    }
    Declaration declaration = function.declaration();
    return OptionalLong.of(Unsigned.max(declaration.totalWeight(), declaration.weight()));
  }

  private void addLines(Both file, boolean all, List<Row> lines) {
    Map<Integer, String> texts = new TreeMap<>();
    for (AnnotatedFile side : Arrays.asList(file.before, file.after)) {
      if (side != null) {
        side.lines().forEach(line -> texts.put(line.number(), side.document().line(line.number())));
      }
    }
    texts.forEach(
        (number, text) -> {
          Change change = FileChanges.judgeLine(judge, file.before, file.after, number);
          if (change != null && (all || change.isChange())) {
            Shares shares = shares(rankOf(file.before, number), rankOf(file.after, number));
            lines.add(new Row(file.path, number, text.strip(), change, null, shares));
          }
        });
  }

  private static OptionalLong rankOf(@Nullable AnnotatedFile file, int number) {
    AnnotatedLine line = file == null ? null : file.lineAt(number);
    return line == null ? OptionalLong.empty() : OptionalLong.of(line.rank());
  }

  private Shares shares(OptionalLong was, OptionalLong is) {
    return new Shares(
        was, is, Shift.of(before().scale(), was.orElse(0), after().scale(), is.orElse(0)));
  }
}
