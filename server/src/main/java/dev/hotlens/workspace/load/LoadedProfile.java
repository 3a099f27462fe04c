package dev.hotlens.workspace.load;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.Replayer;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.locate.Ambiguity;
import dev.hotlens.workspace.locate.LocalHeat;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.runs.KeptRun;
import dev.hotlens.workspace.runs.Repeat;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The profiles of one kind, added up and placed on the workspace's files. Safe for any thread. */
public final class LoadedProfile {

  /** What the heat was made from, to tell whether a later load can keep it. */
  static final class Inputs {
    final FileStamps stamps = new FileStamps();
    final SourceWatch sources = new SourceWatch();
    volatile Supplier<List<Repeat>> repeats = List::of;

    /** Those that were here to choose from; null if there was no need to look. */
    volatile @Nullable List<Discovery.Candidate> binariesFound;
  }

  private final ProfileSpec spec;

  final Inputs inputs;

  final LocalHeat local;
  final Map<Path, ProfiledFile> replayed;

  private final HeatScale scale;

  LoadedProfile(
      ProfileSpec spec,
      Inputs inputs,
      LocalHeat local,
      HeatScale scale,
      Map<Path, ProfiledFile> replayed) {
    this.spec = spec;
    this.inputs = inputs;
    this.local = local;
    this.scale = scale;
    this.replayed = replayed;
  }

  public ProfileKind kind() {
    return info().kind();
  }

  public ProfileSpec spec() {
    return spec;
  }

  public Measure measure() {
    return info().measure();
  }

  public ProfileInfo info() {
    return source().info();
  }

  public HeatSource source() {
    return local.source();
  }

  public HeatScale scale() {
    return scale;
  }

  public List<Path> paths() {
    return spec.files();
  }

  public List<Path> binaries() {
    return info().binaries().stream().distinct().toList();
  }

  public List<Notice> notices() {
    return info().notices();
  }

  /** Null if the binaries record no such file. */
  public @Nullable ProfiledFile file(Path path) {
    ProfiledFile file = local.file(path);
    return file == null ? null : handOut(file);
  }

  /** As {@link #file}, for a caller that wants lines but no counts. */
  public @Nullable ProfiledFile fileForPlaces(Path path) {
    ProfiledFile file = local.fileForPlaces(path);
    return file == null ? null : handOut(file);
  }

  /** As {@link #fileForPlaces}, for the places of the binaries' instructions. */
  public @Nullable ProfiledFile fileAsBuilt(Path path) {
    return fileForPlaces(path) == null ? null : local.fileAsBuilt(path);
  }

  /** Every local file with counts or functions, sorted by path. */
  public List<ProfiledFile> allFiles(Monitor monitor) {
    return ProfiledFile.withHeatReady(listFiles(monitor), monitor);
  }

  /** As {@link #allFiles}, for a caller that needs the heat of only a few. */
  public List<ProfiledFile> listFiles(Monitor monitor) {
    return local.listFiles(monitor).stream().map(this::handOut).toList();
  }

  private ProfiledFile handOut(ProfiledFile file) {
    inputs.sources.note(file.path());
    return replayed.getOrDefault(file.path(), file);
  }

  /** False if the counts of every file stand on the text that was built. */
  public boolean mayBeOlderThanBuild() {
    return local.mayBeOlderThanBuild();
  }

  public @Nullable Path localPath(RecordedFile file) {
    return local.localPath(file);
  }

  /** Recorded paths found so far that fit more than one local file. */
  public List<Ambiguity> ambiguities() {
    return local.ambiguities();
  }

  /** The recorded folders that were found elsewhere here. */
  public Map<String, Path> inferredPaths() {
    return local.inferredPaths();
  }

  LoadedProfile withReplay(Path path, BiFunction<ProfiledFile, Replayer, ProfiledFile> replay) {
    ProfiledFile file = local.file(path);
    if (file == null) {
      throw new BadInputException(
          path.toString(),
          "the binary has no code from it",
          "Replay a source file of the profiled program");
    }

    Map<Path, ProfiledFile> more = new HashMap<>(replayed);
    more.put(file.path(), replay.apply(file, requireNonNull(source().replayer())));
    return new LoadedProfile(spec, inputs, local, scale, more);
  }

  boolean showsTheSame(LoadedProfile other) {
    return local.equals(other.local) && replayed.equals(other.replayed);
  }

  /** The binaries under the paths to show, at which there may now be another build or nothing. */
  public List<Path> programs() {
    KeptRun run = spec.run();
    return source().programs().stream()
        .map(path -> run == null ? path : run.originalOf(path))
        .distinct()
        .toList();
  }

  /** The repeats of a kept run other than this one. The first call reads them. */
  public List<Repeat> repeats() {
    return inputs.repeats.get();
  }
}
