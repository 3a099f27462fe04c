package dev.hotlens.workspace.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.AtomicOutput;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.gcov.GcovFiles;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A copy, in the cache, of a workspace's baseline. It is made when the baseline is the very file
 * that is shown, since the next run will be written over that.
 */
public record BaselineCopy(Path folder) {
  public static BaselineCopy of(Path root, CacheFolder cache) {
    return new BaselineCopy(cache.path().resolve("baselines").resolve(nameFor(root)));
  }

  /** Null if the profile has not been copied. */
  public @Nullable Path find(Path profile) {
    return Files.isRegularFile(placeOf(profile)) ? placeOf(profile) : null;
  }

  /** Copies a profile of one file, with its binaries, texts and repeats. */
  public Path make(LoadedProfile profile, Monitor monitor) {
    discard();
    Path file = profile.paths().get(0);
    KeptRun run = profile.spec().run();
    try (var draft = new RunDraft(placeOf(file).resolveSibling(""), null)) {
      draft.copy(file, "profile");
      for (Path binary : profile.binaries()) {
        Path original = run == null ? binary : run.originalOf(binary);
        draft.keep(
            Binary.open(InputFile.open(binary), profile.spec().options().debugPaths()), original);
      }
      draft.keepTexts(profile, monitor);
      if (ProfileFormat.discover(file) == ProfileFormat.GCDA) {
        // The next compile replaces the notes, without which the counts mean nothing.
        Cursor notes = InputFile.open(GcovFiles.notesOf(file)).readAll();
        AtomicOutput.write(
            GcovFiles.notesOf(placeOf(file)), monitor, out -> out.write(notes.array()));
      }
      if (run == null) {
        return draft.publish(draft.file("profile"), placeOf(file), List.of(), List.of()).profile();
      }
      run.otherRepeats()
          .forEach(repeat -> draft.copy(repeat, String.valueOf(repeat.getFileName())));
      return draft
          .publish(draft.file("profile"), placeOf(file), run.command(), run.manifest().repeats())
          .profile();
    }
  }

  public void discard() {
    RunDraft.delete(folder);
  }

  private Path placeOf(Path profile) {
    return folder.resolve(nameFor(profile)).resolve(profile.getFileName() + " (kept)");
  }

  private static String nameFor(Path path) {
    return Md5.hex(path.toString().getBytes(UTF_8));
  }
}
