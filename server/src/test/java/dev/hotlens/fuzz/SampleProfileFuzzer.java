package dev.hotlens.fuzz;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.transform.merge.SampleMerger;
import dev.hotlens.transform.sample.SampleMergeOptions;
import java.util.List;

/** Text, binary, extbinary and gcov sample profiles. */
public final class SampleProfileFuzzer {
  public static final List<String> SEEDS = List.of("builds/profiles/*", "demo/profiles/*.afdo");
  private static final Binary BINARY = Exercise.binary("builds/bin/probes");

  private SampleProfileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(
        () -> {
          var merger = new SampleMerger(SampleMergeOptions.plain(0), 1, Monitor.NONE);
          merger.read(InputFile.of("input", bytes)).add(2, false);
          merger.write(Exercise.nowhere(), notice -> {});
          Exercise.samples(
              SampleReader.read(InputFile.of("input", bytes), Monitor.NONE).profile(), BINARY);
        });
  }
}
