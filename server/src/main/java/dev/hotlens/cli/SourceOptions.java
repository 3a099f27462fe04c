package dev.hotlens.cli;

import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of the commands that read source. */
final class SourceOptions {
  @Option(
      names = "--root",
      paramLabel = "FOLDER",
      description = "The top of the source tree (default: the current folder).")
  Path root = Path.of("");

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "A profile or a pattern; may be repeated (default: the newest found).")
  List<String> profiles = new ArrayList<>();

  @Option(
      names = "--binary",
      paramLabel = "FILE",
      description = "An executable or library; may be repeated (default: found).")
  List<String> binaries = new ArrayList<>();

  @Option(
      names = "--kind",
      description =
          "Of profiles of several kinds, the one to show: sample, frontend, ir, perf, pprof or gcov.")
  @Nullable ProfileKind kind;

  @Mixin SettingFlags flags = new SettingFlags();

  Path root() {
    return root.toAbsolutePath().normalize();
  }

  /** Relative to the root or, if only there it exists, to the current folder. */
  Path resolve(String name) {
    Path own = root().resolve(name).normalize();
    return !Files.exists(own) && Files.exists(Path.of(name))
        ? Path.of(name).toAbsolutePath().normalize()
        : own;
  }

  /** Prints the notices, and throws unless a profile loaded. */
  Snapshot load(Settings more, Predicate<Notice> isNews, Console console) {
    Snapshot snapshot = loadLeniently(more, console);
    List<Notice> news = snapshot.notices().stream().filter(isNews).toList();
    console.tell(news);
    if (news.stream().anyMatch(notice -> notice.severity() == Notice.Severity.ERROR)) {
      throw new ReportedFailure();
    }
    LoadedProfile active = snapshot.active();
    if (active == null) {
      throw new BadInputException(
          root().toString(),
          "it holds no profile",
          "Name one with --profile; docs/getting-a-profile.md tells how to make one");
    }
    if (kind != null && active.kind() != kind) {
      throw new BadInputException(
          active.paths().get(0).toString(),
          "it is not a " + kind.title(),
          "Name one with --profile, or leave out --kind");
    }
    return snapshot;
  }

  Snapshot loadLeniently(Settings more, Console console) {
    Settings settings =
        flags
            .settings(this::spelled)
            .overriddenBy(Settings.ofFiles(spelled(profiles), spelled(binaries)))
            .overriddenBy(more);
    Snapshot snapshot =
        WorkspaceLoader.load(Snapshot.empty(root(), console.environment()), settings, console);
    return kind == null ? snapshot : snapshot.withActive(kind);
  }

  /** As a setting would name the files. */
  List<String> spelled(List<String> names) {
    return names.stream().map(this::spelled).toList();
  }

  private String spelled(String name) {
    // On Windows a pattern is no path, since no name may hold a star.
    Path own = LocalFiles.resolve(root(), name);
    return own == null || resolve(name).equals(own) ? name : resolve(name).toString();
  }
}
