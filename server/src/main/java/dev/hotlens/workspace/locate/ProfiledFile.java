package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.Replayer;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.Unsigned;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.LineMap;
import dev.hotlens.vcs.History;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A local file with its heat and the text that was profiled. Safe for any thread. */
public final class ProfiledFile {
  /** The buffer, the file on disk and a side of a diff may be asked for in turn. */
  private static final int REMEMBERED_TEXTS = 3;

  private final Path path;
  private final List<RecordedFile> recorded;
  private final Lazy<RecordedLines> lines;
  private final Lazy<FileHeat> heat;
  private final Supplier<Long> lineCeiling;
  private final Lazy<FoundText> text;
  private final Deque<TrackedFile> recent = new ArrayDeque<>();

  private Map.@Nullable Entry<String, TrackedFile> onDisk;

  ProfiledFile(
      Path path,
      List<RecordedFile> recorded,
      Lazy<RecordedLines> lines,
      Lazy<FileHeat> heat,
      Supplier<Long> lineCeiling,
      Lazy<FoundText> text) {
    this.path = path;
    this.recorded = recorded;
    this.lines = lines;
    this.heat = heat;
    this.lineCeiling = lineCeiling;
    this.text = text;
  }

  public ProfiledFile withHeat(FileHeat other) {
    return new ProfiledFile(
        path, recorded, lines, new Lazy<>(() -> other), () -> Unsigned.MAX, text);
  }

  public Path path() {
    return path;
  }

  public List<RecordedFile> recorded() {
    return recorded;
  }

  /** Leads between the places of the profile and the lines of {@link #heat}. */
  public RecordedLines recordedLines() {
    return lines.get();
  }

  public FileHeat heat() {
    return heat.get();
  }

  /** Works out the heat of these files on all cores, and returns them. */
  public static List<ProfiledFile> withHeatReady(List<ProfiledFile> files, Monitor monitor) {
    Parallel.forEach(
        files.size(),
        monitor,
        () ->
            i -> {
              monitor.progress("Placing counts", i, files.size());
              var unused = files.get(i).heat();
            });
    return files;
  }

  public boolean hasLinesOrFunctions() {
    return heat().lines().size() > 0 || !heat().declarations().isEmpty();
  }

  /** See {@link HeatSource#lineCeiling}. */
  public long lineCeiling() {
    return lineCeiling.get();
  }

  /** Whether the profiled text has the MD5 that the compiler recorded. */
  public boolean verified() {
    return text.get().verified();
  }

  public List<Notice> notices() {
    return Stream.concat(heat().notices().stream(), text.get().notices().stream())
        .distinct()
        .toList();
  }

  /** Those of {@link #notices} that are about the text, which take no counting. */
  public List<Notice> textNotices() {
    return text.get().notices();
  }

  public Document profiledText() {
    return text.get().text().document();
  }

  /** Null if the text is lost. */
  public byte @Nullable [] profiledBytes() {
    History.Version version = text.get().version();
    return version == null ? null : version.bytes();
  }

  /**
   * Whether no version fits as a whole, so that {@link #profiledText} is made of the parts that do.
   */
  public boolean isTextLost() {
    return text.get().version() == null;
  }

  /** Whether the profile is of an earlier text than the one that the binaries were built from. */
  public boolean isOlderThanBuild() {
    return text.get().lineThen() != null;
  }

  /** Finds the profiled text now, which keeps a copy, since an open file is about to be edited. */
  public void remember() {
    var unused = text.get();
  }

  /** With the line counts that a compile of the file on disk gives. */
  public ProfiledFile replayed(Replayer replayer, Path root, Monitor monitor) {
    lines.get().requireReplayable();
    return withHeat(
        replayer.replay(root, path, recorded, new ReplayedLines(trackOnDisk()), monitor));
  }

  /**
   * Like {@link #replayed}, but edited functions get their old counts too, if the compiler can be
   * given the text that was profiled.
   */
  public ProfiledFile replayedAsProfiled(Replayer replayer, Path root, Monitor monitor) {
    lines.get().requireReplayable();
    byte[] profiled = profiledBytes();
    if (profiled == null || Arrays.equals(profiled, LocalFiles.readIfPresent(path))) {
      return replayed(replayer, root, monitor);
    }
    try {
      var asProfiled = new ReplayedLines(compareWith(profiledText()));
      return withHeat(
          replayer.substituting(path, profiled).replay(root, path, recorded, asProfiled, monitor));
    } catch (BadInputException refused) {
      // rustc takes no substitute, and an old text may not compile with today's headers.
      return replayed(replayer, root, monitor);
    }
  }

  /** Costs as much as the edit since the last call, if the text derives from that one. */
  public synchronized TrackedFile track(Document now) {
    TrackedFile earlier =
        recent.stream().filter(each -> now.isVersionOf(each.document())).findFirst().orElse(null);
    TrackedFile tracked = earlier != null ? earlier.followedBy(now) : compareWith(now);
    recent.remove(earlier);
    recent.addFirst(tracked);
    if (recent.size() > REMEMBERED_TEXTS) {
      recent.removeLast();
    }
    return tracked;
  }

  public synchronized TrackedFile trackOnDisk() {
    String stamp = FileStamps.of(path);
    if (onDisk == null || !onDisk.getKey().equals(stamp)) {
      byte[] bytes = requireNonNullElse(LocalFiles.readIfPresent(path), new byte[0]);
      boolean unchanged = Arrays.equals(bytes, profiledBytes());
      onDisk = Map.entry(stamp, compareWith(unchanged ? profiledText() : Document.of(bytes)));
    }
    return onDisk.getValue();
  }

  private TrackedFile compareWith(Document now) {
    ProfiledText profiled = text.get().text();
    return new TrackedFile(
        this, profiled, LineMap.between(path, profiled.document(), profiled::outline, now));
  }

  /** The functions of {@link #profiledText}. */
  public FunctionOutline profiledOutline() {
    return text.get().text().outline();
  }
}
