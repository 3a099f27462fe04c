package dev.hotlens.workspace.record;

import dev.hotlens.binary.Binary;
import dev.hotlens.heat.Measure;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.process.Foreground;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import dev.hotlens.workspace.remarks.KeptDecisions;
import dev.hotlens.workspace.runs.KeptRun;
import dev.hotlens.workspace.runs.RunDraft;
import dev.hotlens.workspace.runs.RunManifest;
import dev.hotlens.workspace.runs.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records a command, and keeps the run with the binaries and texts that it was built from. */
public final class Recorder {
  /**
   * What to record.
   *
   * @param output null for the workspace's store
   */
  public record Job(List<String> command, int repeats, Sampling sampling, @Nullable Path output) {}

  /**
   * A run that was kept.
   *
   * @param measure of the repeat that is shown; null if it cannot be shown, and a notice says why
   */
  public record Result(KeptRun run, @Nullable Measure measure, List<Notice> notices) {}

  /** One time that the command ran. */
  private record Take(Recording recording, int status) {
    @Nullable Double elapsed() {
      OptionalDouble seconds = recording.elapsedSeconds();
      return seconds.isPresent() ? seconds.getAsDouble() : null;
    }

    long samples() {
      return recording.events().stream().mapToLong(Event::samples).sum();
    }
  }

  /** The launcher sets LC_ALL if Java needs it to, and keeps the user's value here. */
  private static final String USERS_LOCALE = "HOTLENS_USER_LC_ALL";

  private final Path root;
  private final Environment environment;
  private final Job job;
  private final Monitor monitor;
  private final List<Notice> notices = new ArrayList<>();

  public Recorder(Path root, Environment environment, Job job, Monitor monitor) {
    this.root = root;
    this.environment = environment;
    this.job = job;
    this.monitor = monitor;
  }

  /** Stops at the first repeat that fails, and keeps that too. */
  public Result record(Foreground foreground) {
    Path program = environment.findProgram(job.command.get(0), Path.of(""));
    if (program == null) {
      throw new BadInputException(
          Notice.error("record.noProgram").with("program", job.command.get(0)));
    }
    Path output = job.output;
    if (output != null && Files.exists(output) && !Files.isRegularFile(output)) {
      throw new BadInputException(
          output.toString(), "it is no regular file", "Name a file for the recording");
    }
    var store = RunStore.of(root);
    try (RunDraft draft =
        output == null ? store.draft() : new RunDraft(output.resolveSibling(""), null)) {
      PerfFlags flags =
          PerfFlags.find(environment, job.sampling, draft.file("trial.data"), monitor);
      notices.addAll(flags.notices());
      FileTime start = FileTime.from(Instant.now());
      List<Take> takes = takeAll(flags, program, draft, foreground);
      Take shown = typicalOf(takes);
      checkEvent(shown.recording);
      List<Path> binaries = keepBinaries(shown.recording, start, draft);
      Path profile = shown.recording.file().path();
      Measure measure = keepTexts(shown, binaries, draft);
      List<RunManifest.Repeat> repeats = describe(shown, takes);
      Function<Path, KeptRun> publishAs =
          target -> draft.publish(profile, target, job.command, repeats);
      KeptRun run = output == null ? store.add(publishAs) : publishAs.apply(output);
      UnaryOperator<String> published =
          text ->
              text.replace(profile.toString(), LocalFiles.nameOf(root, run.profile()))
                  .replaceAll(Pattern.quote(draft.file("binaries").toString()) + "/\\d+/", "");
      return new Result(
          run, measure, notices.stream().map(notice -> notice.mapFields(published)).toList());
    }
  }

  private List<Take> takeAll(PerfFlags flags, Path program, RunDraft draft, Foreground foreground) {
    List<Take> takes = new ArrayList<>();
    String build = FileStamps.of(program);
    for (int number = 1; number <= job.repeats; number++) {
      Path file = draft.file("repeat-" + number + ".data");
      int status;
      try {
        status = foreground.run(usersEnvironment(), flags.recording(job.command, file));
      } catch (IOException e) {
        throw BadInputException.cannot("run", "perf", e);
      }
      if (!FileStamps.of(program).equals(build)) {
        // perf reads build ids at its end, and would pin the samples on the new build.
        throw new BadInputException(
            Notice.error("record.rebuiltMeanwhile").with("program", job.command.get(0)));
      }
      if (foreground.wasInterrupted() && !takes.isEmpty()) {
        var unused = file.toFile().delete();
        break;
      }
      takes.add(new Take(open(file, status), status));
      if (status != 0 || foreground.wasInterrupted()) {
        break;
      }
    }
    return takes;
  }

  private Recording open(Path file, int status) {
    try {
      return Recording.open(InputFile.open(file), monitor);
    } catch (BadInputException e) {
      throw new BadInputException(
          Notice.error("record.nothingWritten")
              .with("status", status)
              .with("program", job.command.get(0)),
          e);
    }
  }

  /** Where there are no hardware counters, perf quietly samples a clock in place of cycles. */
  private void checkEvent(Recording recording) {
    String wanted = job.sampling.event();
    if (!wanted.contains("-clock")
        && recording.events().stream()
            .anyMatch(event -> event.isKindOf("cpu-clock") || event.isKindOf("task-clock"))) {
      notices.add(Notice.warning("record.clockInstead").with("event", wanted));
    }
  }

  private Environment usersEnvironment() {
    String locale = environment.variables().get(USERS_LOCALE);
    if (locale == null) {
      return environment;
    }
    Environment unset = environment.without(List.of(USERS_LOCALE, "LC_ALL"));
    return locale.isEmpty() ? unset : unset.with(Map.of("LC_ALL", locale));
  }

  /** The repeat that failed, or else the one with the median number of samples. */
  private static Take typicalOf(List<Take> takes) {
    Take last = takes.get(takes.size() - 1);
    return last.status != 0
        ? last
        : takes.stream()
            .sorted(Comparator.comparingLong(Take::samples))
            .toList()
            .get(takes.size() / 2);
  }

  private static List<RunManifest.Repeat> describe(Take shown, List<Take> takes) {
    return Stream.concat(Stream.of(shown), takes.stream().filter(take -> !take.equals(shown)))
        .map(
            take ->
                new RunManifest.Repeat(
                    take.equals(shown)
                        ? null
                        : String.valueOf(take.recording.file().path().getFileName()),
                    take.status,
                    take.elapsed()))
        .toList();
  }

  /** Keeps what the user builds: the files in the workspace, and others that have debug info. */
  private List<Path> keepBinaries(Recording recording, FileTime start, RunDraft draft) {
    List<Path> copies = new ArrayList<>();

    for (MappedFile mapped :
        recording.files().stream().filter(file -> !file.isSystem()).distinct().toList()) {
      Path path = LocalFiles.resolve(root, mapped.path());
      Binary binary = path == null ? null : openBinary(path);
      boolean isThatBuild =
          binary != null && (mapped.buildId() == null || mapped.hasBuildId(binary.buildId()));
      if (binary != null
          && isThatBuild
          && (binary.hasDebugInfo() || binary.file().path().startsWith(LocalFiles.real(root)))) {
        if (binary.file().modified().compareTo(start) > 0) {
          notices.add(Notice.warning("record.builtMeanwhile").with("binary", mapped.baseName()));
        }
        copies.add(draft.keep(binary, binary.file().path()));
      }
    }
    return copies;
  }

  /** Null for a file that is gone, or that the program mapped and is no binary. */
  private static @Nullable Binary openBinary(Path path) {
    try {
      return Binary.open(InputFile.open(path), List.of());
    } catch (BadInputException e) {
      return null;
    }
  }

  /** Loads the recording as any command would, which tells its source files and its faults. */
  private @Nullable Measure keepTexts(Take shown, List<Path> binaries, RunDraft draft) {
    if (shown.samples() == 0) {
      notices.add(Notice.warning("record.noSamples"));
      return null;
    }
    Settings files =
        Settings.ofFiles(
            List.of(shown.recording.file().name()), binaries.stream().map(Path::toString).toList());
    Snapshot snapshot = WorkspaceLoader.load(Snapshot.empty(root, environment), files, monitor);
    snapshot.notices().stream()
        .filter(notice -> notice.severity() != Notice.Severity.INFO)
        .forEach(notice -> notices.add(notice.asWarning()));
    LoadedProfile profile = snapshot.active();
    if (profile == null) {
      return null;
    }
    try {
      draft.keepTexts(profile, monitor);
      KeptDecisions.keep(snapshot, profile, draft, monitor);
    } catch (BadInputException e) {
      notices.add(e.notice().asWarning());
    }
    return profile.measure();
  }
}
