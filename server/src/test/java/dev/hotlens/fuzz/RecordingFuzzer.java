package dev.hotlens.fuzz;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.RecordingDescription;
import java.util.List;

/** perf.data in its file, pipe and compressed forms, and the text of perf script. */
public final class RecordingFuzzer {
  public static final List<String> SEEDS = List.of("recordings/*.perf.data", "fuzz-seeds/*.trace");

  private RecordingFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    InputFile file = InputFile.of("input", bytes);
    Exercise.run(() -> Recording.binaries(file));
    Exercise.run(() -> RecordingDescription.of(file, Monitor.NONE));
  }
}
