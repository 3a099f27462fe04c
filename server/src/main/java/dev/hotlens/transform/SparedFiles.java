package dev.hotlens.transform;

import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that a written profile must never replace. */
public final class SparedFiles {
  private SparedFiles() {}

  /**
   * A recording cannot be made again, so no output may take the place of an input. Nor of any
   * binary, since a recording leads to those that nobody named.
   */
  public static void refuseAsOutput(Destination output, List<Path> inputs) {
    Path path = output.path();
    for (Path input : inputs) {
      try {
        if (path != null && Files.isSameFile(path, input)) {
          throw new BadInputException(Notice.error("generate.outputIsInput").with("file", path));
        }
      } catch (IOException eitherIsAbsent) {
        // Then they are not the same, and a missing input is reported when it is read.
      }
    }
    if (path != null && isBinary(path)) {
      throw new BadInputException(Notice.error("generate.outputIsBinary").with("file", path));
    }
  }

  private static boolean isBinary(Path path) {
    try {
      return Files.isRegularFile(path) && !ObjectFile.readAll(InputFile.open(path)).isEmpty();
    } catch (BadInputException noBinary) {
      return false;
    }
  }
}
