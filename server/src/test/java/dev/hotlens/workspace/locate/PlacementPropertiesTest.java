package dev.hotlens.workspace.locate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A count stands on its own line, or is marked, or is not shown. */
class PlacementPropertiesTest {
  private static final int SEEDS = Integer.getInteger("hotlens.seeds", 12);

  /** The binaries of gcc and of DWARF 4 have no checksums. */
  @ParameterizedTest
  @CsvSource({
    "demo, src/request.c, production.afdo, logstats",
    "demo, src/request.c, coverage.profdata, logstats-coverage",
    "builds, src/digest.c, plain.txt, gcc-dwarf-4",
    "builds, src/digest.c, plain.txt, clang-dwarf-4",
    "builds, src/sieve.rs, rust.txt, rust",
    "counters, src/shapes.cpp, coverage-22.profdata, coverage-22"
  })
  void noCountIsWrongAndUntouchedLinesKeepTheirs(
      String fixture, String file, String profile, String binary, @TempDir Path folder) {
    for (PlacementTrial.Original original : PlacementTrial.Original.values()) {
      var box = new Sandbox(folder.resolve(original.name()).resolve("work")).with(fixture);
      box.write(
          ".hotlens.json",
          "{\"profiles\": [\"profiles/%s\"], \"binaries\": [\"bin/%s\"]}"
              .formatted(profile, binary));
      box.write(".gitignore", "bin/\nprofiles/\nexpected/\n");
      box.sh("touch src/* && touch bin/* && touch profiles/*");
      var trial = new PlacementTrial(box, file, original);

      for (int seed = 0; seed < SEEDS; seed++) {
        trial.run(seed, 1 + seed % 4);
      }

      assertThat(trial.wrong).as(original.name()).isEmpty();
      assertThat(trial.untouched).isGreaterThan(5 * SEEDS);
      assertThat(trial.lost).as(original.name()).hasSizeLessThanOrEqualTo(trial.untouched / 100);
    }
  }
}
