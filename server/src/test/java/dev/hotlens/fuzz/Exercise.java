package dev.hotlens.fuzz;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.Binary;
import dev.hotlens.cli.Cli;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.sample.SampleHeat;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.perf.Selection;
import dev.hotlens.profile.sample.RecordIndex;
import dev.hotlens.profile.sample.SampleProfile;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes bytes through a parser and all that is decoded later. Only a located error may come out.
 */
final class Exercise {
  static final Environment ENVIRONMENT = Cli.environmentFor(Fixtures.projectRoot());

  private Exercise() {}

  static void run(Runnable work) {
    try {
      work.run();
    } catch (BadInputException located) {
      if (String.valueOf(located.notice().fields().getOrDefault("file", "")).isEmpty()) {
        throw new AssertionError("the error names no file", located);
      }
    }
  }

  static Binary binary(String fixture) {
    return Binary.open(InputFile.open(Fixtures.path(fixture)), List.of());
  }

  static void everythingOf(HeatSource source) {
    for (RecordedFile file : source.allFiles(Monitor.NONE)) {
      FileHeat heat = source.heatOf(List.of(file));
      IntStream.range(0, Math.min(50, heat.lines().size()))
          .forEach(index -> requireNonNull(heat.breakdowns().apply(heat.lines().line(index))));
    }
    source.attribution(Monitor.NONE);
    source.callGraph().roots(0.01, Monitor.NONE);
  }

  static void samples(SampleProfile profile, Binary binary) {
    var input =
        new SampleHeat.Input(
            profile,
            new RecordIndex(profile),
            List.of(InputFile.open(Fixtures.path("builds/profiles/plain.txt"))),
            true,
            List.of());
    everythingOf(
        new SampleHeat(
            input,
            new DebugInfos(List.of(binary)),
            new HeatOptions(List.of(), Long.MAX_VALUE, false, Selection.DEFAULT, ENVIRONMENT)));
  }

  static Destination nowhere() {
    return Destination.standardOutput(OutputStream.nullOutputStream());
  }
}
