package dev.hotlens.analysis.compare;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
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

/** Two profiles, met on the text as it is now. In each list the greatest changes come first. */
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

  private final Judge judge;
  private final List<Row> functions = new ArrayList<>();
  private final List<Row> lines = new ArrayList<>();
  private final List<ProgramChanges.Entry> program;

  /** Has every row, changed or not. */
  public Comparison(WorkspaceView workspace, Judge judge, Monitor monitor) {
    this.judge = judge;
    Set<Path> paths = pathsThatMatter(before().allFiles(monitor), after().allFiles(monitor));
    Map<Path, AnnotatedFile> before = filesOf(workspace, before(), paths, monitor);
    Map<Path, AnnotatedFile> after = filesOf(workspace, after(), paths, monitor);
    boolean bothHaveLines = haveLines(before.values()) && haveLines(after.values());
    List<Declared> was = new ArrayList<>();
    List<Declared> is = new ArrayList<>();
    for (Path path : paths) {
      monitor.checkCancelled();
      var both =
          new Both(
              path,
              fileAt(path, before, workspace, before()),
              fileAt(path, after, workspace, after()));
      was.addAll(Declared.in(both.before));
      is.addAll(Declared.in(both.after));
      if (bothHaveLines) {
        addLines(both);
      }
    }
    FunctionPair.match(was, is).forEach(this::addFunction);
    Comparator<Row> greatestFirst =
        Comparator.<Row>comparingDouble(row -> -row.size())
            .thenComparing(Row::path)
            .thenComparingInt(Row::line)
            .thenComparing(Row::text);
    functions.sort(greatestFirst);
    lines.sort(greatestFirst);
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

  /** Those whose source is at hand. */
  public List<Row> functions() {
    return functions;
  }

  public List<Row> lines() {
    return lines;
  }

  /** Every function in the stacks, with or without source; empty for profiles without stacks. */
  public List<ProgramChanges.Entry> program() {
    return program;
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
    return file.heat().lines().size() != 0
        || file.heat().declarations().stream()
            .anyMatch(each -> each.evidence() == Evidence.COUNTED);
  }

  private static Stream<String> namesIn(ProfiledFile file) {
    return file.heat().declarations().stream()
        .flatMap(each -> each.functions().stream())
        .map(FunctionHeat::name);
  }

  private static Map<Path, AnnotatedFile> filesOf(
      WorkspaceView workspace, LoadedProfile profile, Set<Path> paths, Monitor monitor) {
    List<ProfiledFile> files =
        profile.allFiles(monitor).stream().filter(file -> paths.contains(file.path())).toList();
    return workspace.annotateAll(profile, files, monitor).stream()
        .collect(Collectors.toMap(AnnotatedFile::path, file -> file));
  }

  /** A recording lists only the files with samples, but its binary may know others. */
  private static @Nullable AnnotatedFile fileAt(
      Path path, Map<Path, AnnotatedFile> listed, WorkspaceView workspace, LoadedProfile profile) {
    ProfiledFile unlisted = listed.containsKey(path) ? null : profile.file(path);
    return unlisted == null ? listed.get(path) : workspace.annotate(profile, unlisted);
  }

  private static boolean haveLines(Collection<AnnotatedFile> files) {
    return files.stream().anyMatch(file -> file.file().heat().lines().size() != 0);
  }

  private void addFunction(FunctionPair pair) {
    boolean totals = judge.usesTotals();
    Shares shares = shares(weightOf(pair.before()), weightOf(pair.after()));
    Change change =
        shares.before.isEmpty() && shares.after.isEmpty() ? null : pair.change(judge, totals);
    if (change != null) {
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

  private void addLines(Both file) {
    Map<Integer, String> texts = new TreeMap<>();
    for (AnnotatedFile side : Arrays.asList(file.before, file.after)) {
      if (side != null) {
        side.lines().forEach(line -> texts.put(line.number(), side.document().line(line.number())));
      }
    }
    texts.forEach(
        (number, text) -> {
          Change change = FileChanges.judgeLine(judge, file.before, file.after, number);
          if (change != null) {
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
