package dev.hotlens.cli;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;

/** The remarks fixture in a sandbox, with the times that a build and then a run would leave. */
public final class RemarksProject {
  private static final Instant BUILT = Instant.parse("2024-01-01T00:00:00Z");

  private RemarksProject() {}

  /** With the remarks of one compiler, in {@code build/out}. */
  public static Sandbox in(Path folder, String compiler) throws IOException {
    var box = new Sandbox(folder);
    for (String name :
        List.of("src/main.cpp", "src/step.cpp", "include/total.h", "app", "app.profdata")) {
      box.write(name, Files.readAllBytes(Fixtures.path("remarks/" + name)));
      date(box.path(name), name.startsWith("app") ? 0 : -60);
    }
    addRemarks(box, compiler, "build/out");
    return box;
  }

  static void addRemarks(Sandbox box, String compiler, String folder) throws IOException {
    for (Path file : Folders.list(Fixtures.path("remarks/build/" + compiler))) {
      date(box.write(folder + "/" + file.getFileName(), Files.readAllBytes(file)), -10);
    }
  }

  static void date(Path file, int secondsAfterLink) throws IOException {
    Files.setLastModifiedTime(file, FileTime.from(BUILT.plusSeconds(secondsAfterLink)));
  }
}
