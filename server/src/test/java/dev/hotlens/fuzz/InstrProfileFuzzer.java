package dev.hotlens.fuzz;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.instr.BinaryIds;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrFacts;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrSum;
import dev.hotlens.transform.instr.InstrOutput;
import java.util.Arrays;
import java.util.List;

/** Raw, indexed and text instrumentation profiles. */
public final class InstrProfileFuzzer {
  public static final List<String> SEEDS =
      List.of(
          "counters/profiles/*",
          "llvm-23/profiles/{gpu,mcdc,bitmaps}.*",
          "counters/expected/*.proftext");
  private static final Correlator CORRELATOR =
      BinaryCorrelator.of(
          List.of(
              Fixtures.path("counters/bin/debug-info"), Fixtures.path("counters/bin/binary-file")),
          Monitor.NONE);

  private InstrProfileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(() -> BinaryIds.of(InputFile.of("input", bytes)));
    Exercise.run(
        () -> {
          InstrProfile profile =
              InstrProfile.read(InputFile.of("input", bytes), CORRELATOR, Monitor.NONE);
          InstrFacts.of(profile);
          for (boolean text : List.of(false, true)) {
            new InstrOutput(text, 0).write(profile, Exercise.nowhere(), notice -> {}, Monitor.NONE);
          }
        });
    Exercise.run(() -> mergeWithChangedCopy(bytes));
  }

  /**
   * A third run of a program takes other paths than the first two. Bytes past the last word change
   * a fourth.
   */
  private static void mergeWithChangedCopy(byte[] content) {
    if (content.length == 0) {
      return;
    }
    byte[] bytes = Arrays.copyOf(content, content.length & -Long.BYTES);
    byte[] changed = content.clone();
    changed[Math.floorMod(Arrays.hashCode(content), content.length)] ^= content[content.length - 1];
    var sum =
        new InstrSum(CORRELATOR, InstrSum.TraceLimits.DEFAULT, 1, Monitor.NONE)
            .countingCopiesOnce();
    for (byte[] input : List.of(bytes, bytes, bytes, Arrays.copyOf(changed, bytes.length))) {
      sum.add(InputFile.of("input", input), 2);
    }
    sum.finish();
  }
}
