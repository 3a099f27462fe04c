package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.Replayer;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The user's word that their compiler may be run. */
final class ReplayOption {
  @Option(
      names = "--replay",
      description =
          "Run the compiler, as compile_commands.json says, to put an IR profile on lines.")
  boolean enabled;

  /** Advice to replay is no news to one who does. */
  boolean isNews(Notice notice) {
    return !enabled || !notice.equals(Replayer.HOW_TO_GET_LINES);
  }

  /** A file that cannot be replayed keeps its lenses, and gets a warning. */
  Snapshot applyTo(Snapshot loaded, Supplier<List<Path>> files, Console console) {
    return applyTo(loaded, files, (snapshot, file) -> snapshot.withReplay(file, console), console);
  }

  /** See {@link Snapshot#withReplayAsProfiled}. */
  Snapshot applyAsProfiledTo(Snapshot loaded, Supplier<List<Path>> files, Console console) {
    return applyTo(
        loaded, files, (snapshot, file) -> snapshot.withReplayAsProfiled(file, console), console);
  }

  private Snapshot applyTo(
      Snapshot loaded,
      Supplier<List<Path>> files,
      BiFunction<Snapshot, Path, Snapshot> replay,
      Console console) {
    Snapshot snapshot = loaded;
    if (enabled && requireNonNull(loaded.active()).source().replayer() == null) {
      console.tell(Notice.warning("cli.nothingToReplay"));
      return snapshot;
    }
    for (Path file : enabled ? files.get() : List.<Path>of()) {
      try {
        snapshot = replay.apply(snapshot, file);
      } catch (BadInputException e) {
        console.tell(e.notice().asWarning());
      }
    }
    return snapshot;
  }
}
