package dev.hotlens.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.analysis.review.PatchParser;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.replay.ReplayParsers;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.text.Document;
import dev.hotlens.transform.merge.MergeInput;
import dev.hotlens.workspace.settings.SettingsReader;
import java.nio.file.Path;
import java.util.List;

/** Patches, input lists, settings, compile commands and the compiler's dump. */
public final class TextFuzzer {
  public static final List<String> SEEDS = List.of("fuzz-seeds/*.{patch,json,ll}");
  private static final Sandbox SCRATCH =
      new Sandbox(Fixtures.projectRoot().resolve("server/target/fuzz-scratch/text"));
  private static final Document SOURCE =
      Document.of(LocalFiles.read(Fixtures.path("counters/src/shapes.cpp")));

  private TextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(() -> PatchParser.parse("input", bytes).forEach(patch -> patch.applyTo(SOURCE)));
    Exercise.run(() -> MergeInput.listedIn("input", bytes));
    Exercise.run(() -> ProfileFormat.discover(bytes, true));

    Path file = SCRATCH.write(".hotlens.json", bytes);
    Exercise.run(() -> SettingsReader.readFile(file));
    Exercise.run(() -> ReplayParsers.readCommands(file));
    Exercise.run(() -> ReplayParsers.readDump(new String(bytes, UTF_8)));
  }
}
