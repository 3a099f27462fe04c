package dev.hotlens.fuzz;

import dev.hotlens.analysis.review.ReviewParsers;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.Document;
import java.util.List;

/** Source text, through the diff and the review's scanner. */
public final class SourceFuzzer {
  public static final List<String> SEEDS = List.of("counters/src/*", "builds/src/*.rs");
  private static final Document SOURCE =
      Document.of(LocalFiles.read(Fixtures.path("counters/src/shapes.cpp")));

  private SourceFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(() -> ReviewParsers.compare(SOURCE, Document.of(bytes)));
  }
}
