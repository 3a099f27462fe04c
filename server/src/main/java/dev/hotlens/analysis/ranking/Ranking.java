package dev.hotlens.analysis.ranking;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The workspace's code, hottest first. It is ranked as profiled, so that only the files that make
 * it into a list are placed, read and compared. For one thread.
 */
public final class Ranking {
  /** A file's {@code weight} in the profile, and the {@code line} with its highest {@code rank}. */
  public record FilePeak(Path path, long weight, int line, long rank) {}

  /** A line or a function, with the file that holds it. */
  public record Placed<T>(AnnotatedFile file, T item) {}

  /** A file, or a declaration by its index in the file's heat. */
  private record Entry(ProfiledFile file, int index, long rank) {}

  private static final Comparator<Entry> HOTTEST_FIRST =
      (a, b) -> Long.compareUnsigned(b.rank, a.rank);

  private final WorkspaceView workspace;
  private final LoadedProfile profile;
  private final HeatScale scale;
  private final List<ProfiledFile> files;
  private final Monitor monitor;
  private final Set<ProfiledFile> reached = new HashSet<>();

  /** Of the last thing reached. */
  private long leastRank;

  /** Leaves out the files outside the root, such as system headers, unless there are no others. */
  public Ranking(WorkspaceView workspace, LoadedProfile profile, Monitor monitor) {
    this(workspace, profile, ownFiles(workspace, profile.listFiles(monitor)), monitor);
  }

  public Ranking(WorkspaceView workspace, LoadedProfile profile, List<ProfiledFile> files) {
    this(workspace, profile, files, Monitor.NONE);
  }

  private Ranking(
      WorkspaceView workspace, LoadedProfile profile, List<ProfiledFile> files, Monitor monitor) {
    this.workspace = workspace;
    this.profile = profile;
    this.scale = profile.scale();
    this.files = files;
    this.monitor = monitor;
  }

  /** Those below the root, or all if none is. */
  private static List<ProfiledFile> ownFiles(WorkspaceView workspace, List<ProfiledFile> all) {
    List<ProfiledFile> own =
        all.stream().filter(file -> file.path().startsWith(workspace.snapshot().root())).toList();
    return own.isEmpty() ? all : own;
  }

  /** The lines that ran and still exist. */
  public Stream<Placed<AnnotatedLine>> lines() {
    return HottestFirst.of(files, this::linesThatRan, monitor)
        .map(this::line)
        .filter(Objects::nonNull);
  }

  private void linesThatRan(ProfiledFile file, HottestFirst.Sink sink) {
    LineCounts lines = file.heat().lines();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.isRanked(i) && scale.rank(lines, i) != 0) {
        sink.add(i, scale.rank(lines, i));
      }
    }
  }

  public Stream<Placed<AnnotatedFunction>> functions() {
    List<Entry> entries = new ArrayList<>();
    for (ProfiledFile file : everyFile()) {
      List<Declaration> declarations = file.heat().declarations();
      for (int i = 0; i < declarations.size(); i++) {
        Declaration declaration = declarations.get(i);
        if (declaration.evidence() == Evidence.COUNTED && scale.rank(declaration) != 0) {
          entries.add(new Entry(file, i, scale.rank(declaration)));
        }
      }
    }
    entries.sort(HOTTEST_FIRST);
    return entries.stream().map(this::function).filter(Objects::nonNull);
  }

  /** Those in which something ran, by their part of the profile. */
  public List<ProfiledFile> files() {
    return everyFile().stream()
        .map(file -> new Entry(file, 0, weight(file.heat())))
        .filter(entry -> entry.rank != 0)
        .sorted(HOTTEST_FIRST)
        .map(Entry::file)
        .toList();
  }

  /** Those in which something ran, and then the others that have lines or functions. */
  public List<ProfiledFile> allFiles() {
    Stream<ProfiledFile> idle =
        everyFile().stream()
            .filter(file -> weight(file.heat()) == 0)
            .filter(ProfiledFile::hasLinesOrFunctions);
    return Stream.concat(files().stream(), idle).toList();
  }

  private List<ProfiledFile> everyFile() {
    return ProfiledFile.withHeatReady(files, monitor);
  }

  /** The files that the lists have come to so far, in their own order. */
  public List<ProfiledFile> filesReached() {
    return files.stream().filter(reached::contains).toList();
  }

  /**
   * Those, and the others that might have been among them had a fault not cost them counts.
   *
   * @param hadRoom whether the caller would have shown more than there was
   */
  public List<ProfiledFile> filesInReach(boolean hadRoom) {
    long least = hadRoom ? 1 : leastRank;
    return ProfiledFile.withHeatReady(
        files.stream().filter(file -> !Unsigned.less(file.lineCeiling(), least)).toList(), monitor);
  }

  private AnnotatedFile reach(ProfiledFile file, long rank) {
    reached.add(file);
    leastRank = rank;
    return workspace.annotate(profile, file);
  }

  /** The part of the profile in a file's own code. Only a recording's lines add up to that. */
  public long selfWeight(FileHeat heat) {
    return profile.measure().hasTotals()
        ? IntStream.range(0, heat.lines().size()).mapToLong(heat.lines()::weight).sum()
        : declaredWeight(heat);
  }

  private static long declaredWeight(FileHeat heat) {
    return heat.declarations().stream()
        .mapToLong(Declaration::weight)
        .reduce(0, Unsigned::saturatingAdd);
  }

  /** At least its hottest line: a recording's samples may all be in what the file calls. */
  private long weight(FileHeat heat) {
    long weight = declaredWeight(heat);
    for (int i = 0; i < heat.lines().size(); i++) {
      if (heat.lines().isRanked(i)) {
        weight = Unsigned.max(weight, scale.rank(heat.lines(), i));
      }
    }
    return weight;
  }

  /** The file's part of the profile, and its hottest line or else its hottest function. */
  public FilePeak peakOf(ProfiledFile file) {
    long weight = weight(file.heat());
    AnnotatedLine line = workspace.annotate(profile, file).hottestLine(1, Integer.MAX_VALUE);
    if (line != null) {
      return new FilePeak(file.path(), weight, line.number(), line.rank());
    }
    return new Ranking(workspace, profile, List.of(file))
        .functions()
        .findFirst()
        .map(top -> new FilePeak(file.path(), weight, top.item.line(), top.item.rank()))
        .orElseGet(() -> new FilePeak(file.path(), weight, 1, 0));
  }

  private @Nullable Placed<AnnotatedLine> line(HottestFirst.Entry entry) {
    AnnotatedFile file = reach(entry.file(), entry.rank());
    int now = file.currentLine(entry.file().heat().lines().line(entry.index()));
    AnnotatedLine line = now == 0 || now > file.document().lineCount() ? null : file.lineAt(now);
    return line == null ? null : new Placed<>(file, line);
  }

  private @Nullable Placed<AnnotatedFunction> function(Entry entry) {
    AnnotatedFile file = reach(entry.file, entry.rank);
    AnnotatedFunction function = file.place(entry.file.heat().declarations().get(entry.index));
    return function == null ? null : new Placed<>(file, function);
  }

  public LoadedProfile profile() {
    return profile;
  }
}
